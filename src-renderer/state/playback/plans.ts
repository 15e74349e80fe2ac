import { hasErrors } from '#engine/base/diagnostic'
import type { Plan } from '#engine/run/plan'
import type { Game } from '#engine/sim/game'
import type { Job } from '#main/services/contract'
import { host } from '../../host'
import { useBuild } from '../build'
import { showPanel } from '../editors'
import { notify } from '../notices'
import { nameOf } from '../pack'
import { playhead } from './playhead'
import { Reel } from './reel'
import { usePlayback } from './store'

function titleOf(plan: Plan): string {
  const seed = plan.seed === undefined ? '' : `, seed ${plan.seed}`
  if (plan.kind === 'tour' || plan.kind === 'replay') return nameOf(plan.file) + seed
  if (plan.kind === 'playtest') return plan.id + seed
  return (plan.kind === 'bot' ? `Bot ${plan.bot}` : 'Idle') + seed
}

/**
 * Has a worker play something under the newest build, and gives the games that it may have used.
 * Only one is awaited at a time: it gives nothing if another came after, or the author cancelled.
 */
export async function onWorker<Answer>(
  title: string,
  ask: (job: Job<{ steps: number }>) => Promise<Answer>,
): Promise<{ answer: Answer; games: Map<string, Game> } | undefined> {
  const stop = new AbortController()
  const cancel = () => stop.abort()
  const isMine = () => usePlayback.getState().awaited?.cancel === cancel
  const tell = (steps: number) => usePlayback.setState({ awaited: { title, steps, cancel } })
  // The worker takes the build that is newest when it starts, which may not have arrived here yet.
  const built = new Map<string, Game>()
  const note = ({ good } = useBuild.getState()) => good && built.set(good.hash, good.game)
  const stopNoting = useBuild.subscribe((build) => note(build))
  note()
  usePlayback.getState().awaited?.cancel()
  tell(0)
  try {
    const onProgress = ({ steps }: { steps: number }) => isMine() && tell(steps)
    const answer = await ask({ signal: stop.signal, onProgress })
    return stop.signal.aborted ? undefined : { answer, games: built }
  } catch (error) {
    if (stop.signal.aborted) return undefined
    throw error
  } finally {
    stopNoting()
    if (isMine()) usePlayback.setState({ awaited: undefined })
  }
}

/** It is no error notice, which would still be there once they were mended. */
export function sayIsBroken(what: string): void {
  showPanel('problems')
  notify({ tone: 'info', text: `${what} cannot be run until the errors in Problems are mended.` })
}

/** Plays a tour, a playtest, a bot or a replay, and opens it where it failed or else at its end. */
export async function playPlan(plan: Plan, title = titleOf(plan)): Promise<void> {
  if (hasErrors(useBuild.getState().diagnostics)) return sayIsBroken(title)
  const done = await onWorker(title, (job) => host.runs.play(plan, job))
  if (!done) return
  const { answer: played, games } = done
  if (played.run.marks.length === 0) throw new Error(played.problems[0]?.message)
  playhead.open(new Reel({ title, run: played.run, games, plan, played }), played.openAt)
  showPanel('timeline')
}
