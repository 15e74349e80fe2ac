/** What the player is told that a document is: its name, or else the end of its id. */
export const nameOf = ({ id, name }: { id: string; name?: string | undefined }): string =>
  name ?? id.slice(id.indexOf('.') + 1).replaceAll('_', ' ')
