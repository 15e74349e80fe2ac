import type { Game } from '../sim/game'
import type { Sim } from '../sim/sim'
import { firstAbove } from './bisect'

/** The state right after the frame of a step, before that step's marks. */
export interface Kept {
  readonly step: number
  readonly game: Game
  readonly seed: number
  readonly state: ReturnType<Sim['snapshot']>
}

const CLOSEST_STEPS = 120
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
    this.heldBytes += state.bytes
    while (this.heldBytes > this.budgetBytes && this.kept.length > 1) this.thin()
  }

  private countUpTo(step: number): number {
    return firstAbove(this.kept.length, (i) => this.kept[i]?.step, step)
  }

  private thin(): void {
    this.everySteps *= 2
    this.kept = this.kept.filter(({ step }) => step % this.everySteps === 0)
    this.heldBytes = this.kept.reduce((sum, { state }) => sum + state.bytes, 0)
  }
}
