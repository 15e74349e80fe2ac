import type { Game } from '../sim/game'
import type { Sim } from '../sim/sim'
import type { Snapshot } from '../sim/state/snapshot'
import { firstAbove } from './bisect'

/** The state right after the frame of a step, before that step's marks. */
export interface Kept {
  readonly step: number
  readonly game: Game
  readonly seed: number
  readonly state: Snapshot
}

const CLOSEST_STEPS = 120
const BYTES_PER_ROW = 64
const BUDGET_BYTES = 48 * 1024 * 1024

/** Evenly spaced snapshots of one run. When they outgrow their budget, every other one goes. */
export class Snapshots {
  private kept: Kept[] = []
  private everySteps = CLOSEST_STEPS
  private heldBytes = 0

  constructor(private readonly budgetBytes = BUDGET_BYTES) {}

  get bytes(): number {
    return this.heldBytes
  }

  /** The last one before a step. The step itself must be played, to have its events. */
  before(step: number): Kept | undefined {
    return this.kept[this.countUpTo(step - 1) - 1]
  }

  offer(sim: Sim, step: number): void {
    if (step % this.everySteps !== 0) return
    const index = this.countUpTo(step)
    if (this.kept[index - 1]?.step === step) return
    const state = sim.snapshot()
    this.kept.splice(index, 0, { step, game: sim.game, seed: sim.seed, state })
    this.heldBytes += bytesOf(state, this.kept[index - 1]?.state)
    while (this.heldBytes > this.budgetBytes && this.kept.length > 1) this.thin()
  }

  private countUpTo(step: number): number {
    return firstAbove(this.kept.length, (i) => this.kept[i]?.step, step)
  }

  private thin(): void {
    this.everySteps *= 2
    this.kept = this.kept.filter(({ step }) => step % this.everySteps === 0)
    this.heldBytes = this.kept.reduce(
      (sum, { state }, index) => sum + bytesOf(state, this.kept[index - 1]?.state),
      0,
    )
  }
}

/** An estimate. A table that has not changed is shared with the snapshot before. */
function bytesOf({ bytes, tables }: Snapshot, before?: Snapshot): number {
  const changed = tables.filter((table, index) => table !== before?.tables[index])
  const rows = changed.reduce((sum, { size }) => sum + size, 0)
  return bytes + BYTES_PER_ROW * rows
}
