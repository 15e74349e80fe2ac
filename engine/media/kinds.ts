/**
 * The kinds of file that a document can name, with their extensions. Each kind is a space of names
 * that holds the paths of its files, so a field completes and checks as any reference does.
 */
export const MEDIA_KINDS = {
  'PNG file': ['png'],
  'glTF file': ['glb', 'gltf'],
  'sound file': ['wav', 'ogg', 'mp3'],
  'font file': ['ttf', 'otf', 'woff', 'woff2'],
  'Aseprite file': ['json'],
  'Tiled file': ['tsx'],
} as const

export type MediaKind = keyof typeof MEDIA_KINDS

export const isMediaKind = (space: string): space is MediaKind => Object.hasOwn(MEDIA_KINDS, space)

/** In lower case, and with no dot. Empty if there is none. */
export const extensionOf = (path: string): string =>
  /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? ''

export const mediaKindOf = (path: string): MediaKind | undefined =>
  Object.keys(MEDIA_KINDS)
    .filter(isMediaKind)
    .find((kind) => MEDIA_KINDS[kind].some((known) => known === extensionOf(path)))

/** Whether a path is a web address, starts from the top of a disk, or climbs out of its folder. */
export const leadsOutside = (path: string): boolean =>
  /^([\\/]|[a-z][a-z0-9+.-]*:|\.\.([\\/]|$))/i.test(path)

/** Where a path that the file `from` names leads. It may be one that `leadsOutside`. */
export function beside(from: string, named: string): string {
  if (leadsOutside(named) && !named.startsWith('..')) return named
  const names = from.split('/').slice(0, -1)
  for (const name of named.normalize('NFC').split(/[\\/]/)) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop()
    else if (name !== '.' && name !== '') names.push(name)
  }
  return names.join('/')
}
