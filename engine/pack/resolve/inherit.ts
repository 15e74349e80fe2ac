import { isList, isObject, own } from '../../base/json'
import type { FieldShape } from '../../kit/field-shape'
import { fieldsAt, keyOf, textIn, type Lookup } from '../../kit/place'
import type { Vocabulary } from '../../kit/vocabulary'
import { ENVELOPE } from '../envelope'
import type { Entry } from '../read/documents'
import type { Report } from '../report'
import { ring } from '../words'
import { entriesOf, fieldsOf, listOf, objectOf, type Part } from './traced'

/** Whether two objects are the same case of a variant, so that their fields mean the same. */
function areAlike(field: FieldShape, base: Part, heir: Part): boolean {
  if (!isObject(base.value) || !isObject(heir.value)) return false
  const tag =
    field.type === 'variant' ? field.tag : field.type === 'pick' ? field.family : undefined
  if (tag === undefined) return field.type === 'object' || field.type === 'map'
  return heir.value[tag] === undefined || heir.value[tag] === base.value[tag]
}

function merged(
  field: FieldShape | undefined,
  base: Part | undefined,
  heir: Part,
  lookup: Lookup,
): Part {
  if (!field || !base) return heir
  if (
    field.type === 'list' &&
    field.key !== undefined &&
    isList(base.value) &&
    isList(heir.value)
  ) {
    const entries = entriesOf(base)
    const positions = new Map(entries.map(({ value }, index) => [keyOf(field, value), index]))
    for (const entry of entriesOf(heir)) {
      const key = keyOf(field, entry.value)
      const index = (key === undefined ? undefined : positions.get(key)) ?? entries.length
      entries[index] = merged(field.of, entries[index], entry, lookup)
      // A key that the heir has twice stays there twice, to be reported.
      positions.delete(key)
    }
    return listOf(entries, heir.origin)
  }
  if (!areAlike(field, base, heir)) return heir
  const declared = fieldsAt({ field, value: base.value, site: '' }, lookup) ?? {}
  const fields = fieldsOf(base)
  for (const [name, part] of fieldsOf(heir)) {
    const inner = field.type === 'map' ? field.of : own(declared, name)
    fields.set(name, merged(inner, fields.get(name), part, lookup))
  }
  return objectOf(fields, heir.origin)
}

function inherited(base: Entry, heir: Entry, lookup: Lookup): Entry {
  const { kind, id } = heir.value
  const fields = lookup.vocabulary.documents.get(kind)?.fields ?? {}
  const passedOn = new Map([...fieldsOf(base)].filter(([name]) => !Object.hasOwn(ENVELOPE, name)))
  const shape = { type: 'object', description: '', fields } as const
  const { value, origin } = merged(shape, objectOf(passedOn, base.origin), heir, lookup)
  return {
    value: { ...(isObject(value) ? value : {}), kind, id },
    origin,
    isBroken: heir.isBroken || base.isBroken,
    isPartial: base.isPartial,
  }
}

const isSame = (a: Entry, b: Entry) =>
  a === b ||
  (a.value === b.value &&
    a.isBroken === b.isBroken &&
    a.isPartial === b.isPartial &&
    a.origin.file === b.origin.file &&
    a.origin.path[0] === b.origin.path[0])

const earlier = new WeakMap<
  object,
  { base: Entry; heir: Entry; vocabulary: Vocabulary; made: Entry }
>()

/** The very same entry as last time if nothing has changed, so that it is not checked again. */
function inheritedOnce(base: Entry, heir: Entry, lookup: Lookup): Entry {
  const { vocabulary } = lookup
  const known = earlier.get(heir.value)
  if (known?.vocabulary === vocabulary && isSame(known.base, base) && isSame(known.heir, heir))
    return known.made
  const made = inherited(base, heir, lookup)
  earlier.set(heir.value, { base, heir, vocabulary, made })
  return made
}

/** Gives each document that `extends` another of its kind what that one has. */
export function inherit(documents: Map<string, Entry>, lookup: Lookup, report: Report): void {
  const baseOf = ({ value }: Entry) => {
    const id = textIn(value, 'extends')
    if (id === undefined || !lookup.vocabulary.documents.get(value.kind)?.fields.extends)
      return undefined
    const base = documents.get(id)
    return base?.value.kind === value.kind ? base : undefined
  }
  const done = new Set<string>()
  for (const start of documents.values()) {
    if (start.value.extends === undefined) continue
    // A line of heirs may be as long as the game, so this climbs with a list, not by recursion.
    const line = new Map<string, Entry>()
    let top: Entry | undefined = start
    while (
      top &&
      top.value.extends !== undefined &&
      !done.has(top.value.id) &&
      !line.has(top.value.id)
    ) {
      line.set(top.value.id, top)
      top = baseOf(top)
    }
    if (top && line.has(top.value.id)) {
      reportRing(top, [...line.keys()], report)
      top = undefined
    }
    for (const [id, heir] of [...line].reverse()) {
      // With no base to be had, what the heir leaves to its base must not be called missing.
      top = top ? inheritedOnce(top, heir, lookup) : { ...heir, isPartial: true }
      documents.set(id, top)
      done.add(id)
    }
  }
}

function reportRing({ value, origin }: Entry, line: readonly string[], report: Report): void {
  report.add(origin, {
    code: 'cycle.extends',
    path: ['extends'],
    message: `${value.id} extends itself: ${ring(line.slice(line.indexOf(value.id)))}.`,
    hint: 'Take "extends" out of one of them.',
  })
}
