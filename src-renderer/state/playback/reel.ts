import { playtest } from '#engine/kit/documents/playtest'
import type { Plan } from '#engine/run/plan'
import type { Played } from '#engine/run/result'
import type { Run } from '#engine/run/run'
import { Scrubber } from '#engine/run/scrubber'
import { TraceIndex } from '#engine/run/trace/trace-index'
import type { Game } from '#engine/sim/game'

export interface ReelSource {
  readonly title: string
  readonly run: Run
  /** Each game that the run has been under, by its bundle's hash. */
  readonly games: ReadonlyMap<string, Game>
  /** What a worker was asked to play, and how it went. Live play has neither. */
  readonly plan?: Plan | undefined
  readonly played?: Played | undefined
  /** A person played it, so Play at its end hands them the controls. */
  readonly byHand?: boolean
}

const STEPS_AT_A_TIME = 50
let lastId = 0

/** A Run on the timeline, with what it takes to seek in it and to draw its lanes. */
export class Reel {
  readonly id = ++lastId
  readonly scrubber: Scrubber
  readonly index = new TraceIndex()

  constructor(readonly source: ReelSource) {
    this.scrubber = new Scrubber(source.run, source.games)
    this.scrubber.survey(0, this.index)
  }

  get run(): Run {
    return this.source.run
  }

  /** Whether the index, and so the snapshots, reach the end of the run. */
  get isRead(): boolean {
    return this.index.steps >= this.run.steps
  }

  /** Reads on through the run until `hasTime` says to stop. */
  read(hasTime: () => boolean): void {
    while (!this.isRead && hasTime()) this.scrubber.survey(STEPS_AT_A_TIME, this.index)
  }

  /** The path of the tour that played it, if one did. */
  get tour(): string | undefined {
    const { plan, games } = this.source
    if (plan?.kind !== 'playtest') return plan?.kind === 'tour' ? plan.file : undefined
    return games.get(this.run.bundle)?.find(playtest, plan.id)?.tour
  }
}
