import { withKnob } from '#engine/run/knobs'
import { planOf, type TestRun } from '#engine/run/test-cases'
import { loadGame } from '#engine/sim/game'
import { kits } from '#kits/index'
import { kitSims } from '#kits/sims'
import { host } from '../../host'
import { showPanel } from '../../state/editors'
import { playhead, playPlan } from '../../state/playback'
import { onWorker } from '../../state/playback/plans'
import { Reel } from '../../state/playback/reel'
import { nameOfRun } from './plots'

/** Plays a test's run again, recording it this time, and puts it on the timeline where it failed. */
export async function openRun(run: TestRun): Promise<void> {
  const { id, knob } = run
  const plan = planOf(run)
  if (!knob) return playPlan(plan)
  const title = `${id}, ${nameOfRun(run)}`
  const done = await onWorker(title, (job) => host.runs.play({ ...plan, knob }, job))
  if (!done) return
  const { answer: played } = done
  if (played.run.marks.length === 0) throw new Error(played.problems[0]?.message)
  const turned = Array.from(done.games.values(), ({ bundle }) => withKnob(bundle, knob))
  const games = new Map(
    turned.map((bundle) => [bundle.hash, loadGame(bundle, { kits, sims: kitSims })]),
  )
  playhead.open(new Reel({ title, run: played.run, games, plan, played }), played.openAt)
  showPanel('timeline')
}
