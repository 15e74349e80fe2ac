/** A file or a folder that is there and was not read. */
export type Unread =
  | { readonly unread: 'too large' | 'leads outside' }
  | { readonly unread: 'failed'; readonly reason: string }

export type FileContent = string | Uint8Array | Unread

export const isUnread = (content: FileContent): content is Unread =>
  typeof content === 'object' && 'unread' in content

/** Files by their path from the game's folder, with `/`. A library's start with its `packs` path. */
export type PackFiles = Readonly<Record<string, FileContent>>

export type FileRole = 'documents' | 'sequences' | 'tour' | 'media'

export const GAME_FILE = 'game.json'
export const LIBRARY_FILE = 'pack.json'

/** Whether a file or a folder of this name is no part of a pack. */
export const isSkippedName = (name: string): boolean =>
  name.startsWith('.') || name === 'node_modules'

/** What a file is to the pack that holds it, by its path from that pack's own folder. */
export function roleOf(path: string): FileRole | undefined {
  const names = path.split('/')
  if (names.some(isSkippedName)) return undefined
  if (names.slice(0, -1).includes('media')) return 'media'
  if (/(^|[./])actions\.json$/i.test(path)) return 'sequences'
  if (/\.json$/i.test(path)) return 'documents'
  return /\.tour$/i.test(path) ? 'tour' : undefined
}

/** How a template's files are named in diagnostics and source maps: `tpl.logic:defaults/a.json`. */
export const templateFile = (template: string, path: string): string => `${template}:${path}`

export const isTemplateFile = (file: string): boolean => /^tpl\.[\w.-]+:/.test(file)

/** An entry of `packs` as the start of its files' paths, or undefined if it is no relative path. */
export function libraryFolder(written: string): string | undefined {
  if (/^\/|^[A-Za-z]:|\\/.test(written)) return undefined
  const names: string[] = []
  for (const name of written.split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop()
    else if (name !== '.' && name !== '') names.push(name)
  }
  return names.length > 0 ? names.join('/') : undefined
}
