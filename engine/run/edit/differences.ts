import { canonicalJson, type Json } from '../../base/json'
import type { Entity } from '../../expr/value'
import type { Sim } from '../../sim/sim'

/** A part of the state that is not the same in two runs. Null is where one of them lacks it. */
export interface Difference {
  /** Such as `var.score`, or `sentry.0 melee.phase`. */
  readonly path: string
  readonly before: Json
  readonly after: Json
}

type Held = Json | undefined

const isSame = (a: Held, b: Held) =>
  a === b ||
  (typeof a === 'object' && typeof b === 'object' && canonicalJson(a) === canonicalJson(b))

const paired = <T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>) =>
  [...before].flatMap(([name, a]) => {
    const b = after.get(name)
    return b ? [{ name, a, b }] : []
  })

/**
 * Compares two simulations of a game, before and after an edit, cheaply enough to do at every
 * step. State that only one of them declares is the edit itself, and is left out.
 */
export class StateComparer {
  private readonly cells
  private readonly columns
  private readonly tables
  /** Lists and maps are replaced whole, so a pair found equal stays so while both are the same objects. */
  private readonly equals = new WeakMap<object, object>()
  private found: Difference[] = []

  constructor(
    readonly before: Sim,
    readonly after: Sim,
  ) {
    this.cells = paired(before.store.cells, after.store.cells)
    this.columns = paired(before.store.columns, after.store.columns)
    this.tables = paired(before.store.tables, after.store.tables).map((pair) => ({
      ...pair,
      seen: '',
    }))
  }

  differences(): Difference[] {
    this.found = []
    for (const { name, a, b } of this.cells) this.note('', name, a.plain.value, b.plain.value)
    this.entities()
    this.rows()
    if (this.found.length === 0) this.streams()
    return this.found
  }

  private entities(): void {
    const { before, after } = this
    before.entities.all.each((entity) => {
      const id = before.entities.id.get(entity)
      const twin = after.entities.find(id)
      if (after.entities.isAlive(twin)) this.entity(id, entity, twin)
      else this.note(id, 'alive', true, false)
    })
    if (this.found.length === 0 && before.entities.all.count === after.entities.all.count) return
    after.entities.all.each((entity) => {
      const id = after.entities.id.get(entity)
      if (!before.entities.isAlive(before.entities.find(id))) this.note(id, 'alive', false, true)
    })
  }

  private entity(id: string, entity: Entity, twin: Entity): void {
    for (const { name, a, b } of this.columns)
      this.note(id, name, a.plain.get(entity), b.plain.get(twin))
  }

  private rows(): void {
    for (const pair of this.tables) {
      const [a, b] = [pair.a.table, pair.b.table]
      const revisions = `${a.revision} ${b.revision}`
      if (revisions === pair.seen) continue
      pair.seen = revisions
      for (const key of new Set([...a.rows.keys(), ...b.rows.keys()])) {
        this.note(pair.name, String(key), a.get(key), b.get(key))
      }
    }
  }

  private streams(): void {
    const [a, b] = [this.before.streams.states, this.after.streams.states]
    for (const name of Object.keys({ ...a, ...b })) {
      const [x, y] = [a[name], b[name]]
      if (x?.[0] !== y?.[0] || x?.[1] !== y?.[1]) this.note('random stream', name, x, y)
    }
  }

  private note(owner: string, name: string, a: Held, b: Held): void {
    if (a === b) return
    const areObjects = typeof a === 'object' && typeof b === 'object' && a !== null && b !== null
    if (areObjects && this.equals.get(a) === b) return
    if (isSame(a, b)) return areObjects ? void this.equals.set(a, b) : undefined
    const path = `${owner} ${name.replace(/^stat\./, '')}`.trimStart()
    this.found.push({ path, before: a ?? null, after: b ?? null })
  }
}
