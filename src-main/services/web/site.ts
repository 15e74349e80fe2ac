import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { lookup } from 'mrmime'
import { isInside } from '../files/confinement'

/** Files by their paths, which start with no `/`. */
export type Site = (path: string) => Promise<Uint8Array | undefined> | Uint8Array | undefined

export interface Reply {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
  readonly body: Uint8Array | string
}

export const folderSite =
  (dir: string): Site =>
  (path) => {
    const file = join(dir, path)
    return isInside(dir, file) ? readFile(file).catch(() => undefined) : undefined
  }

export const plainReply = (status: number, words: string): Reply => ({
  status,
  headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  body: `${words}\n`,
})

/** The file that a URL's path asks for, or nothing if it is badly escaped. */
function fileOf(pathname: string): string | undefined {
  try {
    return decodeURIComponent(pathname).replace(/\/$/, '/index.html').slice(1)
  } catch {
    return undefined
  }
}

export async function replyFrom(
  site: Site,
  pathname: string,
  headers: Reply['headers'] = {},
): Promise<Reply> {
  const file = fileOf(pathname)
  const body = file === undefined ? undefined : await site(file)
  if (file === undefined || !body) return plainReply(404, 'There is nothing at this address.')
  return {
    status: 200,
    body,
    headers: {
      'Content-Type': lookup(file) ?? 'application/octet-stream',
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
      ...headers,
    },
  }
}
