import path from 'node:path'
import { writeReplay } from '#engine/run/replay/write-replay'
import type { Problem } from '#engine/base/diagnostic'
import type { Run } from '#engine/run/run'
import type { OpenedGame } from './open-game'
import type { Terminal } from './terminal'
import { writeOutput } from './write-output'

const NOTHING_TO_SEE = new Set(['run.too_long', 'run.unknown', 'run.worker_died'])

/** Whether a run failed in a way that a replay would show. */
export const isWorthReplaying = (problems: readonly Problem[]): boolean =>
  problems.some(({ severity, code }) => severity === 'error' && !NOTHING_TO_SEE.has(code))

/** A path as one word of a command that the author may paste. */
export function asShellWord(text: string, platform = process.platform): string {
  if (/^[\w./:][\w./:-]*$/.test(text)) return text
  return platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`
}

function fromHere(file: string): string {
  const relative = path.relative(process.cwd(), file) || '.'
  return asShellWord(/^(?:\.\.|-)/.test(relative) ? path.resolve(file) : relative)
}

export function sayHowToOpen({ dir }: OpenedGame, file: string, terminal: Terminal): void {
  const pack = dir === undefined ? 'PACK' : fromHere(dir)
  terminal.say(`  To see it: gamewright studio ${pack} --replay ${fromHere(file)}`)
}

/** Keeps a failed run in the pack's `.gamewright/failures`, and says how to open it. */
export async function keepFailure(
  opened: OpenedGame,
  name: string,
  run: Run,
  terminal: Terminal,
): Promise<string[]> {
  if (run.marks.length === 0) return []
  const folder = path.join(opened.dir ?? '.', '.gamewright', 'failures')
  try {
    const file = await writeOutput(
      path.join(folder, `${name}-${run.seed}.replay`),
      writeReplay(run),
    )
    sayHowToOpen(opened, file, terminal)
    return [file]
  } catch (error) {
    // The failure itself matters more than its replay, so it is still reported.
    terminal.say(`  ${error instanceof Error ? error.message : 'Could not write its replay.'}`)
    return []
  }
}
