import { isObject, type Json } from '#engine/base/json'
import { entryOf, mapValues } from '#engine/base/records'
import { inScene, sceneOf, type Vec3 } from '#engine/base/vec3'
import type { Entity, Scope, Value } from '#engine/expr/value'
import { scopeOfEvent } from '#engine/sim/event-scope'
import type { GameEvent } from '#engine/sim/events'
import type { KitContext } from '#engine/sim/kit-sim'
import type brainFsm from '../kit'

type Context = KitContext<typeof brainFsm>

export interface Letter {
  readonly number: number
  readonly id: string
  readonly tick: number
  readonly fields: Readonly<Record<string, Json | undefined>>
}

/** The address of an event that has no `self`. No entity has this serial. */
const EVERYONE = -1
const NO_LETTERS: readonly Letter[] = []

/** A point as a save can hold it, with the scene that it knows written out. */
type Packed = Vec3 & { readonly scene?: string }

function packed(point: Vec3): Packed {
  const { x, y, z } = point
  const scene = sceneOf(point)
  return scene ? { x, y, z, scene } : { x, y, z }
}

const unpacked = ({ x, y, z, scene }: Packed) => inScene({ x, y, z }, scene)

/** Keeps the events that transitions wait for, until every machine has had its look. */
export class Inbox {
  /** By event, and then by the serial of its `self`, so that a crowd does not read each other's. */
  private readonly letters = new Map<string, Map<number, Letter[]>>()
  private readonly scopes = new Map<string, ReturnType<typeof scopeOfEvent>>()

  constructor(
    private readonly context: Context,
    awaited: ReadonlySet<string>,
  ) {
    for (const id of awaited) context.sim.events.tap(id, (event) => this.post(event))
  }

  /** How many have ever been posted. */
  get count(): number {
    return this.context.state.heard.value
  }

  /** Those of one event for an entity, or for everyone, in the order of posting. */
  for(entity: Entity, id: string): readonly Letter[] {
    const bySelf = this.letters.get(id)
    const serial = this.context.sim.entities.serialOf(entity)
    return bySelf?.get(EVERYONE) ?? bySelf?.get(serial) ?? NO_LETTERS
  }

  /** The scope in which `self`'s machine judges a letter. An entity that has since gone is missing. */
  open({ id, fields }: Letter, self: Entity): Scope {
    const { entities, events } = this.context.sim
    const types = events.typesOf(id)
    const values = mapValues(types, (type, name) => {
      if (type === 'entity') return entities.withSerial(Number(fields[name]))
      return type === 'vec3' ? unpacked(fields[name] as Packed) : (fields[name] as Value)
    })
    const scope = entryOf(this.scopes, id, () => scopeOfEvent(types))(values)
    scope.self = self
    return scope
  }

  discardUpTo(count: number): void {
    const { inbox } = this.context.tables
    if (inbox.rows.size === 0) return
    for (const number of inbox.rows.keys()) if (number <= count) inbox.delete(number)
    this.reindex()
  }

  reindex(): void {
    this.letters.clear()
    for (const [number, { event, tick, fields }] of this.context.tables.inbox.rows) {
      if (isObject(fields)) this.index({ number, id: event, tick, fields })
    }
  }

  private post({ id, fields }: GameEvent): void {
    const { sim, state, tables } = this.context
    const types = sim.events.typesOf(id)
    const kept = mapValues(fields, (value, name) => {
      if (types[name] === 'entity') return sim.entities.serialOf(Number(value))
      return typeof value === 'object' ? packed(value) : value
    })
    const number = ++state.heard.value
    tables.inbox.set(number, { event: id, tick: sim.tick, fields: kept })
    this.index({ number, id, tick: sim.tick, fields: kept })
  }

  private index(letter: Letter): void {
    const types = this.context.sim.events.typesOf(letter.id)
    // A save made under other documents may hold an event that lacks a field it now has.
    if (Object.keys(types).some((name) => !Object.hasOwn(letter.fields, name))) return
    const address = types.self === 'entity' ? Number(letter.fields.self) : EVERYONE
    const bySelf = entryOf(this.letters, letter.id, () => new Map<number, Letter[]>())
    entryOf(bySelf, address, () => []).push(letter)
  }
}
