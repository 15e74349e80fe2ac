import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { ExportShare } from './contract'
import type { WebBuild } from './web-build'

async function shareOf(name: string, contents: readonly Uint8Array[]): Promise<ExportShare> {
  const bytes = Buffer.concat(contents)
  return { name, bytes: bytes.length, gzipBytes: (await promisify(gzip)(bytes)).length }
}

/** What a build's size is made of. Code that two parts share counts for the first. */
export async function sharesOf({ player, bundleFiles }: WebBuild): Promise<ExportShare[]> {
  const files = Object.entries(bundleFiles)
  const ofGame = (isMedia: boolean) =>
    files.filter(([path]) => path.startsWith('media/') === isMedia).map(([, bytes]) => bytes)
  const codeOf = (prefix: string) =>
    [...player.brought].flatMap(([part, chunks]) =>
      part.startsWith(prefix) ? chunks.map(({ code }) => Buffer.from(code)) : [],
    )
  const shares = await Promise.all([
    shareOf('Engine', codeOf('core')),
    shareOf('Renderer', codeOf('profile.')),
    shareOf('Kits', codeOf('kit.')),
    shareOf('Game', ofGame(false)),
    shareOf('Media', ofGame(true)),
  ])
  return shares.filter(({ bytes }) => bytes > 0).sort((a, b) => b.gzipBytes - a.gzipBytes)
}
