import { type Opening, queryOf } from '#engine/session/opening'
import { serveGame, webBuildOf } from '../services/export/serve-game'
import type { OpenedGame } from './open-game'
import { tourPlan } from './run-inputs'
import { showAddress } from './show-address'
import type { Terminal } from './terminal'
import { untilStopped } from './until-stopped'

export interface PlayOptions extends Opening {
  readonly tour?: string
  readonly port?: number
}

/** Serves a game from memory until it is told to stop. */
export async function playGame(opened: OpenedGame, options: PlayOptions, terminal: Terminal) {
  const { seed, level, at, hour, screen, tour, port } = options
  const text = tour === undefined ? undefined : (await tourPlan(opened, tour, terminal)).text
  const opening = { seed, level, at, hour, screen, tour: text }
  const isPlain = Object.values(opening).every((value) => value === undefined)
  const served = await serveGame((await webBuildOf(opened.files)).asFolder(), port)
  const stopped = untilStopped()
  showAddress(isPlain ? served.address : `${served.address}?${queryOf(opening)}`, terminal)
  await stopped
  await served.close()
}
