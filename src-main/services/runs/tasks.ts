import type { Bundle } from '#engine/pack/bundle'
import { replayUnderEdit } from '#engine/run/edit/replay-under-edit'
import { withKnob } from '#engine/run/knobs'
import type { Plan } from '#engine/run/plan'
import { playTest, verifyTest } from '#engine/run/play-test'
import { Playthrough } from '#engine/run/playthrough'
import type { Keep } from '#engine/run/recorder'
import { sealed } from '#engine/run/replay/sealed'
import { vetted } from '#engine/run/replay/vetted'
import { writeReplay } from '#engine/run/replay/write-replay'
import type { Played } from '#engine/run/result'
import type { Run } from '#engine/run/run'
import type { TestCase, TestRun } from '#engine/run/test-cases'
import { writeTour } from '#engine/run/to-tour/write-tour'
import type { CarriedRun, PlayProgress } from './contract'
import { gameOf } from './games'

const REPORT_EVERY_STEPS = 5_000

const gamesOf = (bundles: readonly Bundle[]) =>
  new Map(bundles.map((bundle) => [bundle.hash, gameOf(bundle)]))

/** What a worker can be asked. Each takes plain data, and a way to report progress. */
export const tasks = {
  play(
    { bundle, plan, keep }: { bundle: Bundle; plan: Plan; keep: Keep },
    report: (progress: PlayProgress) => void,
  ): Played {
    const game = gameOf(bundle)
    const playthrough = new Playthrough(game, vetted(plan, game), keep)
    let steps = 0
    for (const beat of playthrough.beats()) {
      if (beat === 'step' && ++steps % REPORT_EVERY_STEPS === 0) report({ steps })
    }
    return playthrough.finish()
  },

  replayUnderEdit({
    run,
    bundles,
    plan,
    bundle,
  }: CarriedRun & { plan?: Plan | undefined; bundle: Bundle }) {
    return replayUnderEdit({ run, games: gamesOf(bundles), plan }, gameOf(bundle))
  },

  writeReplay: ({ run, bundles }: CarriedRun) => writeReplay(sealed(run, gamesOf(bundles))),

  /** Its validator takes a while to load, and most workers never need it. */
  async readReplay(text: string): Promise<Run> {
    const { readReplay } = await import('#engine/run/replay/read-replay')
    return readReplay(text)
  },

  writeTour: ({ run, bundle }: { run: Run; bundle: Bundle }) => writeTour(run, gameOf(bundle)),

  /** Each result is reported as it comes, so that a death loses only the case that caused it. */
  test(
    { bundle, cases, verifies }: { bundle: Bundle; cases: readonly TestCase[]; verifies: boolean },
    report: (run: TestRun) => void,
  ): void {
    for (const each of cases) {
      const game = gameOf(withKnob(bundle, each.knob))
      report(verifies ? verifyTest(game, each) : playTest(game, each))
    }
  },
}

export type Tasks = typeof tasks
