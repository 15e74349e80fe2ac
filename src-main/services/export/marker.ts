/** The list of an export's files, with their hashes. */
export const RELEASE_FILE = 'release.json'

/** Whether a folder with these names in it is an exported game, and so no part of a pack. */
export const holdsExport = (names: readonly string[]): boolean =>
  names.includes(RELEASE_FILE) && names.includes('index.html')
