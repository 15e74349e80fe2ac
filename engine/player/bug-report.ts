import { inputOf } from '../run/plan'
import { Playthrough } from '../run/playthrough'
import type { Recorder } from '../run/recorder'
import { writeReplay } from '../run/replay/write-replay'
import { runUpTo } from '../run/run'

/**
 * A live run as the text of a replay. Hashing would slow play, so the run is played again here for
 * its hashes, which yields the share done. The last hash is the live game's own, so a replay that
 * ends elsewhere than the player did says so. A game that `hasStopped` in mid-tick has none.
 */
export function* bugReport(recorder: Recorder, hasStopped: boolean): Generator<number, string> {
  const last = hasStopped ? undefined : recorder.seal().last
  const run = runUpTo(recorder.run, recorder.run.steps)
  const again = new Playthrough(recorder.game, inputOf(run), 'hashes')
  try {
    for (const beat of again.beats())
      if (beat === 'step') yield again.recorder.run.steps / run.steps
  } catch (error) {
    // The fault that stopped the game has come again, and is what the report is for.
    if (!hasStopped) throw error
  }
  return writeReplay({ ...run, checkpoints: again.recorder.run.checkpoints, last })
}
