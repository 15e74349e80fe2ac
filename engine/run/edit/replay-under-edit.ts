import type { Game } from '../../sim/game'
import type { Sim } from '../../sim/sim'
import { inputOf, type Plan } from '../plan'
import { Playback } from '../playback'
import { playOut, Playthrough } from '../playthrough'
import { vetted } from '../replay/vetted'
import type { Outcome, Played, Vars } from '../result'
import type { Run } from '../run'
import { StateComparer, type Difference } from './differences'
import { Trails, type Trail } from './trails'

/** How a run ended. */
export interface Ending {
  readonly steps: number
  readonly ticks: number
  readonly outcome: Outcome
  readonly vars: Vars
  /** The player's stats, if there is a player still. */
  readonly stats: Readonly<Record<string, number>>
}

interface Parting {
  readonly step: number
  readonly tick: number
  readonly fields: readonly Difference[]
  /** How many more fields differ than are listed. */
  readonly more: number
}

export interface Comparison {
  /** Where the states first differ. Undefined if they never do, for as long as both runs last. */
  readonly parting: Parting | undefined
  readonly before: Ending
  readonly after: Ending
  /** The paths of the run before the edit. */
  readonly ghosts: readonly Trail[]
}

/** A run to play again. With no `plan`, or one of recorded input, its frames are given as they were. */
export interface Earlier {
  readonly run: Run
  readonly games: ReadonlyMap<string, Game>
  readonly plan?: Plan | undefined
}

const MOST_FIELDS = 40

/** Plays a run again from the top under an edited game, in step with the run as it was. */
export function replayUnderEdit(
  earlier: Earlier,
  game: Game,
): { played: Played; comparison: Comparison } {
  const { run, games } = earlier
  const old = new Playback(run, games)
  const trails = new Trails()
  const again = new Playthrough(game, vetted(planAgain(earlier), game))
  let comparer: StateComparer | undefined
  let parting: Parting | undefined

  const compare = (sim: Sim, step: number) => {
    if (parting || step > run.steps) return
    old.playTo(step, trails)
    if (comparer?.before !== old.sim || comparer.after !== sim)
      comparer = new StateComparer(old.sim, sim)
    const fields = comparer.differences()
    if (fields.length === 0) return
    const more = Math.max(0, fields.length - MOST_FIELDS)
    parting = { step, tick: sim.tick, fields: fields.slice(0, MOST_FIELDS), more }
  }
  again.recorder.observe({ leaving: compare })
  playOut(again)
  const played = again.finish()
  const sim = again.recorder.started ? again.recorder.sim : undefined
  if (sim) compare(sim, played.run.steps)
  old.playTo(run.steps, trails)

  const [before, after] = [endingOf(old.sim, run), endingOf(sim, played.run)]
  return { played, comparison: { parting, before, after, ghosts: trails.moved } }
}

const planAgain = ({ run, plan }: Earlier): Plan =>
  plan?.kind === 'tour' || plan?.kind === 'playtest' ? plan : inputOf(run)

function endingOf(sim: Sim | undefined, { steps }: Run): Ending {
  if (!sim) return { steps, ticks: 0, outcome: null, vars: {}, stats: {} }
  const { player, tick: ticks, outcome } = sim
  const stats = sim.entities.isAlive(player) ? [...sim.stats.all.values()] : []
  const values = Object.fromEntries(stats.map((stat) => [stat.id, stat.get(player)]))
  return { steps, ticks, outcome, vars: sim.vars(), stats: values }
}
