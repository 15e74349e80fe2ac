import type { Entity } from '../expr/value'
import type { Serials } from './state/columns'

/** Entities that have something in common, such as a tag, in spawn order. */
export class Group {
  /** How many are alive. */
  count = 0
  private members: Entity[] = []
  /** Who has joined or left since it was last read, so that tagging a crowd is one pass. */
  private changes: Map<Entity, boolean> | undefined = undefined

  constructor(
    private readonly alive: readonly boolean[],
    private readonly serials: Serials,
  ) {}

  /** The despawned stay here until a sweep, so that despawning costs the same in any crowd. */
  get slots(): readonly Entity[] {
    if (this.changes) this.takeIn(this.changes)
    return this.members
  }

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

  /** For one that is younger than any here. */
  add(entity: Entity): void {
    this.members.push(entity)
    this.count++
  }

  /** A living entity of any age joins or leaves. */
  change(entity: Entity, isMember: boolean): void {
    this.changes ??= new Map()
    this.changes.set(entity, isMember)
    this.count += isMember ? 1 : -1
  }

  sweep(): void {
    if (this.slots.length > this.count) this.members = this.living()
  }

  clear(): void {
    this.members = []
    this.changes = undefined
    this.count = 0
  }

  /** It makes a new list, as a visit may be under way in the old. */
  private takeIn(changes: ReadonlyMap<Entity, boolean>): void {
    const { serials } = this
    const members = this.members.filter((entity) => !changes.has(entity))
    for (const [entity, isMember] of changes) if (isMember) members.push(entity)
    this.members = members.sort((a, b) => serials.serialOf(a) - serials.serialOf(b))
    this.changes = undefined
  }
}

/** How many are alive in some groups. One who is in two counts twice. */
export const sizeOf = (groups: readonly Group[]): number =>
  groups.reduce((sum, { count }) => sum + count, 0)
