import { readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Failure } from '#engine/base/failure'
import { GAME_FILE } from '#engine/pack/files'
import { onDisk } from '../files/disk-failure'
import { isPack } from './folders'

const foldersAround = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAround(dirname(path))]

/**
 * The game for a replay that was opened by itself, as by a double click: the pack that it lies in,
 * or else the latest of the recent ones that has its id, now or among its `formerIds`.
 */
export async function packOfReplay(file: string, recent: readonly string[]): Promise<string> {
  const around = foldersAround(file).find(isPack)
  if (around) return around
  const { readReplay } = await import('#engine/run/replay/read-replay')
  const { game } = readReplay(await onDisk(`read ${file}`, () => readFile(file, 'utf8')))
  for (const dir of game === undefined ? [] : recent) {
    if ((await readFile(join(dir, GAME_FILE), 'utf8')).includes(`"${game}"`)) return dir
  }
  throw new Failure(
    'host.no_pack',
    `${basename(file)} is a replay of ${game ?? 'a game'}, which is not among your recent packs. Open its pack, and it will play.`,
  )
}
