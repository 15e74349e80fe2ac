import { isList, isObject, own, type Json } from '../../base/json'
import { LIMITS } from '../../base/limits'
import { didYouMean } from '../../base/nearest'
import type { FieldShape, ShapeOf } from '../../kit/field-shape'
import { fieldsAt, keyOf, type Lookup, type Place } from '../../kit/place'
import type { Finding } from '../finding'
import type { Origin, Traced } from '../origin'
import { described, quoted } from '../words'
import { entriesOf, fieldsOf, listOf, objectOf, type Part } from './traced'

/** One entry of an Edit's `edits`. */
export interface Change {
  readonly op: 'set' | 'add' | 'remove'
  readonly path: string
  readonly value: Part | undefined
  /** Where its path is written, and so where the objects that it creates count as written. */
  readonly origin: Origin
}

/** A change that cannot be made, at the part of its path that fails. */
export class BadPath extends Error {
  constructor(readonly finding: Finding) {
    super(finding.message)
  }
}

const UNTYPED: FieldShape = { type: 'json', description: '' }

/** Follows one change's path down a document, and builds the changed copy on the way back up. */
class Descent {
  private readonly steps: string[]

  constructor(
    private readonly change: Change,
    private readonly lookup: Lookup,
  ) {
    this.steps = change.path.split('/')
  }

  /** What the value at `place`, which `depth` steps lead to, becomes. Undefined removes it. */
  into(place: Place, origin: Origin, depth: number): Part | undefined {
    const held = { value: place.value, origin }
    if (depth === this.steps.length) return this.made(place, held)
    if (depth >= LIMITS.nesting)
      throw this.bad(depth, `This path is over ${LIMITS.nesting} levels deep.`)
    if (place.field.type === 'list') return this.intoList(place, place.field, held, depth)
    const holdsFields = ['object', 'map', 'variant', 'pick', 'fieldsOf', 'json'].includes(
      place.field.type,
    )
    if (holdsFields && (place.value === undefined || isObject(place.value))) {
      return this.intoObject(place, held, depth)
    }
    const what = place.value === undefined ? 'a single value' : described(place.value)
    throw this.bad(depth, `${this.before(depth)} is ${what}, which has no parts to name.`)
  }

  private made({ field }: Place, held: Traced<Json | undefined>): Part | undefined {
    const { op, value } = this.change
    if (op !== 'add' || !value) return value
    if (field.type === 'list' || (field.type === 'json' && isList(held.value ?? []))) {
      return listOf([...entriesOf(held), value], held.origin)
    }
    const message = `"add" appends to a list, and ${quoted(this.change.path)} is not one.`
    throw this.bad(this.steps.length - 1, message, 'Use "set" to give a field a value.')
  }

  private intoObject(
    place: Place,
    held: Traced<Json | undefined>,
    depth: number,
  ): Part | undefined {
    const name = this.steps[depth] ?? ''
    const fields = fieldsOf(held)
    const declared = fieldsAt(place, this.lookup)
    const inner = place.field.type === 'map' ? place.field.of : declared && own(declared, name)
    if (name === '' || (declared && !inner && !fields.has(name))) {
      const message = `${this.before(depth)} has no field ${quoted(name)}.`
      throw this.bad(depth, message, didYouMean(name, Object.keys(declared ?? {})))
    }
    const old = fields.get(name)
    const child = { field: inner ?? UNTYPED, value: old?.value, site: '', parent: place }
    const changed = this.into(child, old?.origin ?? this.change.origin, depth + 1)
    if (changed) fields.set(name, changed)
    else fields.delete(name)
    return held.value === undefined && !changed ? undefined : objectOf(fields, held.origin)
  }

  private intoList(
    place: Place,
    list: ShapeOf<'list'>,
    held: Traced<Json | undefined>,
    depth: number,
  ): Part {
    if (list.key === undefined) {
      const message = `The entries of ${this.before(depth)} have no keys, so a path cannot name one.`
      throw this.bad(depth, message, 'Set the whole list, or add to it.')
    }
    // A scalar is its own key and has no parts, so any slashes that follow are part of it.
    const taken = list.key === true ? this.steps.length - depth : 1
    const key = this.steps.slice(depth, depth + taken).join('/')
    const entries = entriesOf(held)
    const keys = entries.map(({ value }) => keyOf(list, value))
    const index = keys.indexOf(key)
    const old = entries[index]
    if (!old)
      throw this.bad(
        depth,
        `${this.before(depth)} has no entry ${quoted(key)}.`,
        entryHint(key, list, keys),
      )
    const child = { field: list.of, value: old.value, site: '', parent: place }
    const changed = this.into(child, old.origin, depth + taken)
    return listOf(changed ? entries.with(index, changed) : entries.toSpliced(index, 1), held.origin)
  }

  private before(depth: number): string {
    return depth === 0 ? 'The target' : quoted(this.steps.slice(0, depth).join('/'))
  }

  private bad(depth: number, message: string, hint?: string): BadPath {
    const start = this.steps.slice(0, depth).reduce((sum, step) => sum + step.length + 1, 0)
    const span = { start, end: start + (this.steps[depth]?.length ?? 0) }
    return new BadPath({ code: 'edit.path', path: [], span, message, hint })
  }
}

function entryHint(
  key: string,
  list: ShapeOf<'list'>,
  keys: readonly (string | undefined)[],
): string {
  if (/^\d+$/.test(key)) {
    return `A path names an entry by ${list.key === true ? 'its value' : `its "${list.key}"`}, never by position.`
  }
  const known = keys.filter((each) => each !== undefined)
  const mend = 'Use "add" for a new entry, or for one that is only inherited.'
  const near = didYouMean(key, known)
  return near?.startsWith('Did') ? near : [near, mend].filter(Boolean).join(' ')
}

/** A document with one change made. Throws a BadPath if the path leads nowhere. */
export const changed = (
  document: Place,
  origin: Origin,
  change: Change,
  lookup: Lookup,
): Part | undefined => new Descent(change, lookup).into(document, origin, 0)
