import { Random } from '#engine/base/random'
import type { Recorder } from '#engine/run/recorder'
import { isChange, type Mark, type RunObserver } from '#engine/run/run'
import type { InputFrame } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'
import { nothingIsNaN } from './finite'
import type { Invariant } from './invariant'
import { Ledger } from './ledger'
import { refusalsChangeNothing } from './refusals'
import { reloadsGoOnAlike } from './reloads'
import { noBodyIsInAWall } from './walls'

/** Holds each simulation of a recorder to every invariant, and counts what happens in them. */
export class Watchdog implements RunObserver {
  /** By the id of an event, or as in `screen:ui.pause`, `outcome:win` and `reload`. */
  readonly counts = new Map<string, number>()
  private watched: Sim | undefined
  private invariants: readonly Invariant[] = []

  constructor(private readonly recorder: Recorder) {
    recorder.observe(this)
  }

  stepped(sim: Sim, _step: number, frame: InputFrame): void {
    for (const invariant of this.invariants) invariant.check?.(frame)
    if (sim.outcome) this.count(`outcome:${sim.outcome}`)
  }

  marked(sim: Sim, mark: Mark): void {
    if (mark.type === 'screen' && mark.screen !== null) this.count(`screen:${mark.screen}`)
    if (!isChange(mark)) return
    this.count(mark.type)
    if (sim !== this.watched) this.watch(sim)
    for (const invariant of this.invariants) invariant.check?.()
  }

  private watch(sim: Sim): void {
    const { run } = this.recorder
    const random = Random.named(run.seed, `reloads after ${run.steps}`)
    const invariants: Invariant[] = [
      nothingIsNaN(sim),
      noBodyIsInAWall(sim),
      new Ledger(sim),
      refusalsChangeNothing(sim, () => run.frames.at(-1)?.commands ?? []),
      reloadsGoOnAlike(sim, random, () => this.count('reload')),
      { emitted: ({ id }) => this.count(id) },
    ]
    this.watched = sim
    this.invariants = invariants
    sim.witness = {
      enter: (cause) => invariants.forEach((each) => each.enter?.(cause)),
      leave: () => invariants.forEach((each) => each.leave?.()),
      emitted: (event) => invariants.forEach((each) => each.emitted?.(event)),
      wrote: (write) => invariants.forEach((each) => each.wrote?.(write)),
      started() {},
      passed() {},
    }
  }

  private count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1)
  }
}
