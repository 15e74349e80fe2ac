import { Recorder } from '#engine/run/recorder'
import { fieldsOf } from '#engine/run/result'
import { stageOpening, type Opening } from '#engine/session/opening'
import type { TourRequest } from '#engine/session/qa-hooks'
import { Session } from '#engine/session/session'
import { serveGame, webBuildOf } from '../services/export/serve-game'
import { photograph, type Size } from '../services/shots/photograph'
import { isWorthReplaying } from './failure-replay'
import type { OpenedGame } from './open-game'
import type { Terminal } from './terminal'
import { sayLastTick } from './text-shot'
import { writeOutput } from './write-output'

/** A wrong option is no fault of the pack's, and is worth knowing before a browser starts. */
function refuseOpening({ game }: OpenedGame, opening: Opening): void {
  const { level, at, hour, screen } = opening
  if ((level ?? at ?? hour ?? screen) === undefined) return
  const session = new Session(new Recorder(game))
  session.begin(opening.seed ?? game.manifest.rootSeed, { title: false })
  stageOpening(session, opening)
}

/** Plays a tour in a browser, writes each shot where `fileFor` says, and gives the result's fields. */
export async function shoot(
  opened: OpenedGame,
  tour: TourRequest,
  size: Size,
  fileFor: (shot: string) => string,
  terminal: Terminal,
) {
  refuseOpening(opened, tour)
  const files: string[] = []
  const onShot = async (name: string, png: Uint8Array) => {
    const file = fileFor(name)
    files.push(await writeOutput(file, png))
    terminal.say(`Wrote ${file}`)
  }
  const served = await serveGame((await webBuildOf(opened.files)).asFolder())
  try {
    const played = await photograph({ address: served.address, size, tour, onShot })
    if (isWorthReplaying(played.problems)) sayLastTick(opened, played.run, terminal)
    const fields = fieldsOf(played, opened.locate)
    return { ...fields, diagnostics: [...opened.warnings, ...fields.diagnostics], files }
  } finally {
    await served.close()
  }
}
