import type { Entity } from '../expr/value'

/** Entities that have something in common, such as a tag, in spawn order. */
export class Group {
  /** The despawned stay here until a sweep, so that despawning costs the same in any crowd. */
  slots: Entity[] = []
  /** How many are alive. */
  count = 0

  constructor(private readonly alive: readonly boolean[]) {}

  /** Visits each that was here at the start and is still alive at its turn. */
  each(visit: (entity: Entity) => void): void {
    const { slots, alive } = this
    for (let i = 0, length = slots.length; i < length; i++) {
      const entity = slots[i] ?? 0
      if (alive[entity]) visit(entity)
    }
  }

  living(): Entity[] {
    return this.slots.filter((entity) => this.alive[entity])
  }

  add(entity: Entity): void {
    this.slots.push(entity)
    this.count++
  }

  sweep(): void {
    if (this.slots.length > this.count) this.slots = this.living()
  }

  clear(): void {
    this.slots = []
    this.count = 0
  }
}
