import type { Sim } from '../sim/sim'
import type { Kept } from '../sim/variables'

/** Where the variables that outlive a game are kept. */
export interface KeptStore {
  get(): Kept
  set(values: Kept): unknown
}

export function keptInMemory(values: Kept = {}): KeptStore {
  return { get: () => values, set: (next) => (values = next) }
}

/** Carries the variables that have `keep` from a store into each game, and back as they change. */
export class Keeper {
  /** Their values when it last looked. Only what play changes is written, never a default. */
  private seen: Kept = {}

  constructor(private readonly store: KeptStore) {}

  /** A game begins, or goes on, with these values. */
  startFrom(values: Kept): void {
    this.seen = values
  }

  note({ variables }: Sim): void {
    for (const [id, start] of variables.keepable) {
      const { value } = variables.cell(id)
      if (value === (Object.hasOwn(this.seen, id) ? this.seen[id] : start)) continue
      this.seen = { ...this.seen, [id]: value }
      this.store.set({ ...this.store.get(), [id]: value })
    }
  }
}
