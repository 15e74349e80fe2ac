import type { InputFrame } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'
import type { Witness } from '#engine/sim/witness'

/** Follows one simulation, and throws when something that must always hold does not. */
export interface Invariant extends Partial<Pick<Witness, 'enter' | 'leave' | 'emitted' | 'wrote'>> {
  /** After each step, and with no frame after a boot, a load or staging. */
  check?(frame?: InputFrame): void
}

export type InvariantOf = (sim: Sim) => Invariant
