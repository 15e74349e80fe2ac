import type { Entity } from '../../expr/value'
import type { Serials } from './columns'

/** One value for the whole game. A list or an object in one is replaced whole, never changed. */
export interface Cell<T> {
  value: T
}

export class EntityCell implements Cell<Entity> {
  constructor(
    private readonly held: Cell<number>,
    private readonly serials: Serials,
  ) {}

  get value(): Entity {
    return this.serials.withSerial(this.held.value)
  }

  set value(entity: Entity) {
    this.held.value = this.serials.serialOf(entity)
  }
}

/** Rows by key, in the order in which their keys came. A row is replaced whole, never changed. */
export class Table<Key extends string | number, Row> {
  private held = new Map<Key, Row>()
  /** Snapshots share the map until the next change. */
  private isShared = false
  /** Goes up at each change, for caches to compare. It is no part of the state. */
  revision = 0

  get rows(): ReadonlyMap<Key, Row> {
    return this.held
  }

  get(key: Key): Row | undefined {
    return this.held.get(key)
  }

  has(key: Key): boolean {
    return this.held.has(key)
  }

  set(key: Key, row: Row): void {
    this.toChange().set(key, row)
  }

  delete(key: Key): void {
    if (this.held.has(key)) this.toChange().delete(key)
  }

  share(): Map<Key, Row> {
    this.isShared = true
    return this.held
  }

  adopt(rows: Map<Key, Row>): void {
    if (rows !== this.held) this.revision++
    this.held = rows
    this.isShared = true
  }

  private toChange(): Map<Key, Row> {
    if (this.isShared) this.held = new Map(this.held)
    this.isShared = false
    this.revision++
    return this.held
  }
}
