import { hasErrors, type Problem } from '../base/diagnostic'
import type { Game } from '../sim/game'
import { readSave } from '../sim/state/save'
import { Heat, heatObserver } from './heat'
import { play, playOut, Playthrough } from './playthrough'
import type { Played } from './result'
import type { Run } from './run'
import { planOf, type TestCase, type TestRun } from './test-cases'

const RELOADS = 7

function testRunOf({ id, knob }: TestCase, played: Played, more: readonly Problem[] = []): TestRun {
  const { run, metrics, ticks, outcome } = played
  const problems = [...played.problems, ...more]
  return { id, seed: run.seed, ok: !hasErrors(problems), metrics, knob, ticks, outcome, problems }
}

/** Plays one playtest as fast as can be: nothing is recorded. `game` has the case's knob set. */
export function playTest(game: Game, test: TestCase): TestRun {
  if (test.maps === undefined) return testRunOf(test, play(game, planOf(test), 'nothing'))
  const playthrough = new Playthrough(game, planOf(test), 'nothing')
  const heat = new Heat()
  playthrough.recorder.observe(heatObserver(test.maps, heat))
  playOut(playthrough)
  const played = playthrough.finish()
  return { ...testRunOf(test, played), heat: { cells: heat.cells, world: played.worldDigest } }
}

/** Plays one playtest, and proves that its input gives the same hashes again, through saves too. */
export function verifyTest(game: Game, test: TestCase): TestRun {
  const played = play(game, planOf(test), 'hashes')
  if (hasErrors(played.problems)) return testRunOf(test, played)
  const { run } = played
  const reloaded = partingOf(game, run, Math.ceil(run.steps / RELOADS))
  if (reloaded === undefined) return testRunOf(test, played)
  const replayed = partingOf(game, run, Infinity)
  const problem: Problem = {
    severity: 'error',
    code: replayed === undefined ? 'playtest.reload' : 'playtest.replay',
    message:
      replayed === undefined
        ? `Saved and loaded on the way, the run has another state at tick ${reloaded}.`
        : `Played again, the run has another state at tick ${replayed}.`,
    hint: 'This is a fault in a kit or in Gamewright, not in your game. Please report it.',
    site: `${test.id}#`,
  }
  return testRunOf(test, played, [problem])
}

/** The tick at which the run's input, with a save and a load every so often, gives another hash. */
function partingOf(game: Game, run: Run, reloadEverySteps: number): number | undefined {
  const again = new Playthrough(game, { kind: 'replay', run, file: '' }, 'nothing')
  const { recorder } = again
  for (const beats = again.beats(); !beats.next().done;) {
    if (recorder.run.steps % reloadEverySteps !== 0) continue
    recorder.load(readSave(JSON.parse(JSON.stringify(recorder.sim.save()))))
  }
  const { problems, ticks } = again.finish()
  return hasErrors(problems) ? ticks : undefined
}
