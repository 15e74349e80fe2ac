import { simulatesAlike } from '#engine/run/edit/simulates-alike'
import type { Game } from '#engine/sim/game'
import { host } from '../../host'
import { useBuild } from '../../state/build'
import { attempt, notify } from '../../state/notices'
import { playhead, usePlayback } from '../../state/playback'
import { onWorker } from '../../state/playback/plans'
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
  const { playing, live } = usePlayback.getState()
  const title = playhead.player?.session.phase === 'title'
  playhead.restart(game, { seed: live?.chosenSeed, title })
  if (playing) playhead.play()
}

/** Plays a run again from the top: recorded input as it was, a tour by running it again. */
async function replay(before: Reel): Promise<void> {
  const { reel } = usePlayback.getState()
  const { title, run, games, plan, byHand } = before.source
  const { steps } = run
  const bundles = [...games.values()].map(({ bundle }) => bundle)
  const done = await onWorker(title, (job) =>
    host.runs.replayUnderEdit({ run, bundles, plan }, job),
  )
  const now = usePlayback.getState()
  const wasPlayedOn = run.steps > steps || (now.isLive && now.playing)
  if (!done || now.reel !== reel || wasPlayedOn) return
  const { played, comparison } = done.answer
  if (played.run.marks.length === 0) throw new Error(played.problems[0]?.message)
  const source = { run: played.run, games: done.games, plan, played, byHand, comparison }
  show(new Reel({ ...source, title: byHand ? 'Live play, edited' : title }), before)
}

/** Where the playhead was meant to be, and where it is if the last edit made the run too short. */
let place: { wanted: number; reached: number; reelId: number } | undefined

/** The playhead keeps its place, and plays on if it was playing. */
function show(reel: Reel, before?: Reel): void {
  const { playing, reel: shown } = usePlayback.getState()
  const wanted =
    place && place.reelId === shown?.id && place.reached === playhead.step
      ? place.wanted
      : playhead.step
  playhead.open(reel, wanted, before)
  place = { wanted, reached: playhead.step, reelId: reel.id }
  if (playing) playhead.play()
}

function takeEdit(game: Game): void {
  const { reel, before, isLive, playing, awaited } = usePlayback.getState()
  if (!reel) return playhead.restart(game)
  const isAlike = (other: Reel) => simulatesAlike(other.game, game, other.source.plan)
  const same = [reel, before].find((other) => other && isAlike(other))
  if (isLive && (playing || reel.run.steps === 0 || !replaysEdits() || same)) carryOver(game)
  else if (!same && replaysEdits()) return attempt(() => replay(before ?? reel))
  if (!same) return
  // Only its look changed, or the edit was taken back: there is nothing to simulate.
  if (awaited?.title === (before ?? reel).source.title) awaited.cancel()
  same.scrubber.restyle(game)
  if (!isLive) show(same, same === reel ? before : undefined)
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
