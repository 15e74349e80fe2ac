import type { Json } from '../../base/json'
import { vec3, type Vec3 } from '../../base/vec3'
import type { Entity } from '../../expr/value'

/** One value for each entity. Lists and objects in one are replaced whole, never changed. */
export interface Column<T> {
  get(entity: Entity): T
  set(entity: Entity, value: T): void
}

export class NumberColumn implements Column<number> {
  /** Replaced when the column grows, so do not keep it across a spawn. */
  data = new Float64Array(0)

  constructor(private readonly initial: number) {}

  get(entity: Entity): number {
    return this.data[entity] ?? 0
  }

  set(entity: Entity, value: number): void {
    this.data[entity] = value
  }

  reset(entity: Entity): void {
    this.data[entity] = this.initial
  }

  grow(capacity: number): void {
    const grown = new Float64Array(capacity)
    grown.set(this.data)
    this.data = grown
  }
}

/** For what a number cannot hold: text, points, lists and maps. */
export class ValueColumn<T = Json | undefined> implements Column<T> {
  data: T[] = []

  constructor(private readonly initial: T) {}

  get(entity: Entity): T {
    return this.data[entity] ?? this.initial
  }

  set(entity: Entity, value: T): void {
    this.data[entity] = value
  }

  reset(entity: Entity): void {
    this.data[entity] = this.initial
  }
}

/** Keeps only a point's numbers, as a save does. */
export class PointColumn implements Column<Vec3> {
  constructor(private readonly held: Column<unknown>) {}

  get(entity: Entity): Vec3 {
    return this.held.get(entity) as Vec3
  }

  set(entity: Entity, { x, y, z }: Vec3): void {
    this.held.set(entity, vec3(x, y, z))
  }
}

export class BoolColumn implements Column<boolean> {
  constructor(private readonly bits: NumberColumn) {}

  get(entity: Entity): boolean {
    return this.bits.data[entity] === 1
  }

  set(entity: Entity, value: boolean): void {
    this.bits.data[entity] = value ? 1 : 0
  }
}

/** Slots are reused and serial numbers are not, so state refers to an entity by its serial. */
export interface Serials {
  /** 0 for NOBODY. */
  serialOf(entity: Entity): number
  /** NOBODY once it has been despawned. */
  withSerial(serial: number): Entity
}

export class EntityColumn implements Column<Entity> {
  constructor(
    private readonly held: NumberColumn,
    private readonly serials: Serials,
  ) {}

  get(entity: Entity): Entity {
    return this.serials.withSerial(this.held.get(entity))
  }

  set(entity: Entity, value: Entity): void {
    this.held.set(entity, this.serials.serialOf(value))
  }
}
