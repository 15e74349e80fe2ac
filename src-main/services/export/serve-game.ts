import { randomBytes } from 'node:crypto'
import type { BundleFiles } from '#engine/pack/bundle'
import { installed } from '../installation'
import { listenOnLoopback, targetOf } from '../web/loopback'
import { replyFrom } from '../web/site'
import { readPlayerParts } from './player-parts'
import { WebBuild, type WebFiles } from './web-build'

export interface ServedGame {
  /** It ends in `/`, and takes the player's query. */
  readonly address: string
  close(): Promise<void>
}

/** A bundle with this installation's player. */
export const webBuildOf = async (
  files: BundleFiles,
  player = installed.player,
): Promise<WebBuild> => new WebBuild(files, await readPlayerParts(player))

/** Serves an export from memory, under a path that nothing else on the machine can guess. */
export async function serveGame(files: WebFiles, port = 0): Promise<ServedGame> {
  const secret = `${randomBytes(9).toString('base64url')}/`
  const site = (path: string) =>
    path.startsWith(secret) ? files.get(path.slice(secret.length)) : undefined
  const loopback = await listenOnLoopback(port, (request) =>
    replyFrom(site, targetOf(request).pathname),
  )
  return { address: `${loopback.origin}/${secret}`, close: () => loopback.close() }
}
