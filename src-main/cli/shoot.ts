import { fieldsOf } from '#engine/run/result'
import type { TourRequest } from '#engine/session/qa-hooks'
import { serveGame, webBuildOf } from '../services/export/serve-game'
import { photograph, type Size } from '../services/shots/photograph'
import type { OpenedGame } from './open-game'
import type { Terminal } from './terminal'
import { writeOutput } from './write-output'

/** Plays a tour in a browser, writes each shot where `fileFor` says, and gives the result's fields. */
export async function shoot(
  opened: OpenedGame,
  tour: TourRequest,
  size: Size,
  fileFor: (shot: string) => string,
  terminal: Terminal,
) {
  const files: string[] = []
  const onShot = async (name: string, png: Uint8Array) => {
    const file = fileFor(name)
    files.push(await writeOutput(file, png))
    terminal.say(`Wrote ${file}`)
  }
  const served = await serveGame((await webBuildOf(opened.files)).asFolder())
  try {
    const played = await photograph({ address: served.address, size, tour, onShot })
    const fields = fieldsOf(played, opened.locate)
    return { ...fields, diagnostics: [...opened.warnings, ...fields.diagnostics], files }
  } finally {
    await served.close()
  }
}
