import { Failure } from '#engine/base/failure'
import { sceneOf } from '#engine/base/vec3'
import { inputOf } from '#engine/run/plan'
import { playOut, Playthrough } from '#engine/run/playthrough'
import { fieldsOf } from '#engine/run/result'
import type { Run } from '#engine/run/run'
import { stageOpening, type Opening } from '#engine/session/opening'
import type { SessionView } from '#engine/session/screen-view'
import { screenWords } from '#engine/session/screen-words'
import { screensOf } from '#engine/session/screens'
import type { Sim } from '#engine/sim/sim'
import { isWithin } from '#engine/surface/framed'
import { textExtent, textPicture } from '#engine/surface/text/picture'
import { printable } from './excerpt'
import type { OpenedGame } from './open-game'
import type { Terminal } from './terminal'
import { writeOutput } from './write-output'

const textOf = (sim: Sim, view: SessionView) =>
  printable([...textPicture(sim.surface()), ...screenWords(view)].join('\n'))

function demandInFrame(sim: Sim, subjects: readonly string[]): void {
  const extent = textExtent(sim.surface())
  const faults = subjects.flatMap((name) => {
    const subject = sim.subject(name)
    if (!subject) return `${name} is not in the game.`
    const isHere = (sceneOf(subject.pos) ?? sim.scene.value) === sim.scene.value
    return isHere && isWithin(extent, subject.pos) ? [] : `${name} is out of frame.`
  })
  if (faults.length > 0) throw new Failure('tour.shot', `In the shot, ${faults.join(' ')}`)
}

/** Prints a fresh game as text, or writes it to a file, and gives the result's fields. */
export async function shootText(
  opened: OpenedGame,
  options: Opening & { readonly out?: string | undefined; readonly subjects: readonly string[] },
  terminal: Terminal,
) {
  const playthrough = new Playthrough(opened.game, { kind: 'idle', ticks: 0, seed: options.seed })
  const { session } = playthrough
  const files: string[] = []
  playOut(playthrough)
  if (playthrough.finish().stateHash !== null) {
    stageOpening(session, options)
    const text = textOf(session.sim, session.view())
    if (options.out === undefined) terminal.print(text)
    else {
      files.push(await writeOutput(options.out, `${text}\n`))
      terminal.say(`Wrote ${options.out}`)
    }
    demandInFrame(session.sim, options.subjects)
  }
  const fields = fieldsOf(playthrough.finish(), opened.locate)
  return { ...fields, diagnostics: [...opened.warnings, ...fields.diagnostics], files }
}

/** Shows where a failed run ended, so that a log is enough to see where the player stood. */
export function sayLastTick({ game }: OpenedGame, run: Run, terminal: Terminal): void {
  if (run.marks.length === 0) return
  const again = new Playthrough(game, inputOf(run), 'nothing')
  playOut(again)
  // A tick that halted is half done, and has no picture.
  if (again.finish().stateHash === null) return
  const { sim } = again.recorder
  const screen = run.marks.findLast((mark) => mark.type === 'screen')?.screen ?? undefined
  terminal.say(`${textOf(sim, screensOf(sim).view(screen))}\n`)
}
