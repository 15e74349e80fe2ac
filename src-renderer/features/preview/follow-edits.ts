import type { Plan } from '#engine/run/plan'
import type { Game } from '#engine/sim/game'
import { useBuild } from '../../state/build'
import { attempt, notify } from '../../state/notices'
import { playhead, usePlayback } from '../../state/playback'
import { playOnWorker } from '../../state/playback/plans'
import { Reel } from '../../state/playback/reel'
import { useSettings } from '../../state/settings'
import { disposeAll, type Dispose } from '../../state/signal'

export const REPLAYS_EDITS = 'replaysEdits'
export const replaysEdits = (settings = useSettings.getState()) => settings[REPLAYS_EDITS] !== false

/** Goes on from the end of the live run under the newest game, with the state carried over. */
function carryOver(game: Game): void {
  const { player } = playhead
  if (!player || player.session.recorder.game.bundle.hash === game.bundle.hash) return
  const { run } = player.session.recorder
  if (player.fault) return restartUnder(game)
  if (run.steps === 0 && run.marks.every(({ type }) => type !== 'stage')) return restartUnder(game)
  const dropped = player.rebundle(game)
  if (dropped.length > 0) notify({ tone: 'info', text: dropped.join(' ') })
}

/** An edit to a game that has not begun shows best in a fresh one: its world, its first values. */
function restartUnder(game: Game): void {
  const session = playhead.player?.session
  const keepsSeed = session && session.sim.seed !== session.sim.game.manifest.rootSeed
  const { playing } = usePlayback.getState()
  playhead.restart(game, {
    seed: keepsSeed ? session.sim.seed : undefined,
    title: session?.phase === 'title',
  })
  if (playing) playhead.play()
}

/** Plays the shown run again from the top: recorded input as it was, a tour by running it again. */
async function replay(reel: Reel): Promise<void> {
  const before = usePlayback.getState().before ?? reel
  const { title, byHand } = before.source
  const plan: Plan = before.source.plan ?? { kind: 'replay', run: before.run, file: title }
  const answer = await playOnWorker(plan, title)
  const now = usePlayback.getState()
  if (!answer || now.reel !== reel || answer.played.run.marks.length === 0) return
  if (now.isLive && now.playing) return
  const { played, games } = answer
  const edited = byHand ? 'Live play, edited' : title
  const again = new Reel({ title: edited, run: played.run, games, plan, played, byHand })
  playhead.open(again, playhead.step, before)
  if (now.playing) playhead.play()
}

function takeEdit(game: Game): void {
  const { reel, isLive, playing } = usePlayback.getState()
  if (!reel) return playhead.restart(game)
  const goesOn = isLive && (playing || reel.run.steps === 0 || !replaysEdits())
  if (goesOn) carryOver(game)
  else if (replaysEdits()) attempt(() => replay(reel))
}

/** Keeps the preview on the last good build, and starts it with the first. */
export function followEdits(): Dispose {
  const newest = () => useBuild.getState().good?.game
  const withNewest = (work: (game: Game) => void) => {
    const game = newest()
    if (game) attempt(() => work(game))
  }
  withNewest(takeEdit)
  return disposeAll(
    useBuild.subscribe(({ good }, last) => good?.game !== last.good?.game && withNewest(takeEdit)),
    // Wherever the live run was left or taken over, it goes on under the game as it is now.
    usePlayback.subscribe(({ isLive, playing }, last) => {
      const resumes = isLive && (!last.isLive || (playing && !last.playing))
      if (resumes) queueMicrotask(() => usePlayback.getState().isLive && withNewest(carryOver))
    }),
    () => usePlayback.getState().awaited?.cancel(),
    () => playhead.clear(),
  )
}
