import { isList, isObject, type Json, type JsonObject } from '../../base/json'
import { defaultOf } from '../../kit/defaults'
import type { Fields, ShapeOf } from '../../kit/field-shape'
import { spaceAt, typeOfScalar } from '../../kit/names'
import { childrenOf, fieldsAt, keyOf, pathOf, textIn, type Place } from '../../kit/place'
import type { Finding } from '../finding'
import type { Path } from '../origin'
import { described, quoted, ring } from '../words'
import { nounOf, type CheckContext } from './context'
import { ringsIn, type Edge } from './cycles'
import { ExprChecker, type ExprFinding } from './exprs'
import type { Gathered } from './gathered'
import { keyFaults } from './keys'
import { labelOf, ownerLabel, tagFinding, tagOf } from './tags'
import { valueComplaint } from './values'

type Remark = ExprFinding & { readonly path?: Path }

/** References in fields of these names order what they name, so they may not go round. */
const ORDERING = ['parent', 'after']

/** A reference to one of these says what the Exprs beside it may read. */
const SCOPING = ['event', 'Table']

const someAbove = (place: Place | undefined, holds: (place: Place) => boolean): Place | undefined =>
  place && (holds(place) ? place : someAbove(place.parent, holds))

/** Checks a value and all in it against its field. It knows field types, and no one field. */
class Scan {
  private readonly remarks: { place: Place; remark: Remark }[] = []
  /** Places that hold their field's default, which the author never wrote. */
  private readonly defaulted = new Set<Place>()
  /** Objects whose event is in doubt, and with it the roots of the Exprs inside them. */
  private readonly unscoped = new Set<Place | undefined>()
  private readonly edges: (Edge & { place: Place; space: string })[] = []
  private readonly exprs: ExprChecker

  constructor(
    private readonly context: CheckContext,
    private readonly gathered: Gathered,
  ) {
    this.exprs = new ExprChecker(context, gathered)
  }

  run(root: Place): Finding[] {
    this.visit(root)
    for (const { edge, names } of ringsIn(this.edges)) {
      const message = `These go round in a circle: ${ring(names.map((name) => name.slice(name.indexOf(' ') + 1)))}.`
      const hint = `No ${nounOf(edge.space)} may lead back to itself this way. Take one link out.`
      this.remark(edge.place, { code: 'cycle.order', message, hint })
    }
    if (this.remarks.some(({ remark }) => remark.severity !== 'warning'))
      this.gathered.isSound = false
    return this.remarks
      .filter(
        ({ place, remark }) =>
          !remark.aboutScope || !someAbove(place, (each) => this.unscoped.has(each)),
      )
      .map(({ place, remark }) => this.finding(place, remark))
  }

  private remark(place: Place, remark: Remark): void {
    this.remarks.push({ place, remark })
    if (place.field.type === 'ref' && SCOPING.includes(place.field.space))
      this.unscoped.add(place.parent)
  }

  private finding(place: Place, remark: Remark): Finding {
    const path = [...pathOf(place), ...(remark.path ?? [])]
    if (remark.code === 'field.missing' || !someAbove(place, (each) => this.defaulted.has(each)))
      return { ...remark, path }
    return {
      ...remark,
      code: 'field.default',
      path,
      message: `${labelOf(place)} is left out, so it is ${JSON.stringify(place.value)}. ${remark.message}`,
      hint:
        place.field.type === 'expr' && place.field.result === 'entity'
          ? `Say whom it is for, as in ${labelOf(place)}: "player" or "entity('crab.0')".`
          : (remark.hint ?? `Give ${labelOf(place)} a value.`),
    }
  }

  private visit(place: Place): void {
    const { field, value } = place
    if (value === undefined) return
    const complaint = valueComplaint(field, value, place)
    if (complaint) this.reject(place, complaint)
    if (field.type === 'list' && isList(value)) this.list(place, field)
    else if (complaint) return
    else if (field.type === 'ref' && typeof value === 'string') this.ref(place, field, value)
    else if (field.type === 'expr') this.expr(place, value)
    else if (field.type === 'text' && typeof value === 'string') {
      const environment = this.context.environments.at(place)
      for (const found of this.exprs.text(value, place.site, environment)) this.remark(place, found)
    } else if (field.type === 'map') this.map(place, field)
    else if (isObject(value) && field.type !== 'json' && field.type !== 'vec3')
      this.object(place, value)
  }

  private reject(place: Place, remark: Remark): void {
    this.remark(place, remark)
    if (remark.code !== 'field.range') this.gathered.doubted.push(place.value)
  }

  private list(place: Place, field: ShapeOf<'list'>): void {
    const seen = new Set<string>()
    for (const child of childrenOf(place, this.context.names)) {
      const key = keyOf(field, child.value ?? null)
      if (key !== undefined && seen.has(key)) {
        this.remark(child, {
          code: 'name.repeated',
          message: `${quoted(key)} is in ${labelOf(place)} twice.`,
          ...(typeof field.key === 'string'
            ? { path: [field.key], hint: 'Rename one, or make the two one.' }
            : { severity: 'warning' }),
        })
      } else if (key !== undefined) {
        seen.add(key)
        this.gathered.entries.set(child.site, pathOf(child))
      }
      this.visit(child)
    }
  }

  private map(place: Place, field: ShapeOf<'map'>): void {
    for (const child of childrenOf(place, this.context.names)) {
      const before = this.remarks.length
      // A site is cut at each slash, unless it is known to be an entry's.
      if (String(child.step).includes('/')) this.gathered.entries.set(child.site, pathOf(child))
      this.visit({ ...child, field: field.keys, value: child.step })
      for (const made of this.remarks.slice(before)) made.remark = { ...made.remark, atKey: true }
      this.visit(child)
    }
  }

  private object(place: Place, value: JsonObject): void {
    const { field, site } = place
    const before = this.remarks.length
    const fields = fieldsAt(place, this.context.names)
    const tag = tagOf(field)
    if (!fields) {
      // With no tag, its fields rest on a sibling's name, and that sibling has the error.
      if (tag) this.reject(place, tagFinding(field, tag, value, this.context))
      return
    }
    const lacking = this.keys(place, value, fields)
    for (const child of childrenOf(place, this.context.names)) {
      if (child.value !== undefined) this.visit(child)
      else if (!lacking.includes(String(child.step))) this.visitDefault(child)
    }
    if (this.remarks.length > before) this.doubtOwnNames(value, fields)
    else if (field.type === 'pick') {
      this.gathered.picks.push({
        family: field.family,
        id: textIn(value, field.family) ?? '',
        value,
        site,
      })
    }
  }

  private keys(place: Place, value: JsonObject, fields: Fields): readonly string[] {
    const faults = keyFaults(value, fields, () => ownerLabel(place), tagOf(place.field))
    if (!faults) return []
    for (const finding of faults.findings) {
      const key = finding.path[0]
      // An event's field may be unknown only because its declaration is malformed.
      const isOfEvent = place.field.type === 'fieldsOf' && place.field.what === 'event'
      this.remark(
        place,
        isOfEvent && key !== undefined ? { ...finding, unknown: String(key) } : finding,
      )
      if (key !== undefined && !isOfEvent) this.gathered.doubted.push(value[key], ...faults.lacking)
    }
    const scopes = (name: string) => {
      const lacked = fields[name]
      return (
        name === place.field.scope?.selfIf ||
        (lacked?.type === 'ref' && SCOPING.includes(lacked.space))
      )
    }
    if (faults.lacking.some(scopes)) this.unscoped.add(place)
    return faults.lacking
  }

  private visitDefault(place: Place): void {
    const value = defaultOf(place.field)
    if (value === undefined || (typeof value === 'object' && place.field.default === undefined))
      return
    const filled = { ...place, value }
    this.defaulted.add(filled)
    this.visit(filled)
  }

  /** A definition with a mistake in it may not have been taken up, as an event's field with no type. */
  private doubtOwnNames(value: JsonObject, fields: Fields): void {
    for (const [name, field] of Object.entries(fields)) {
      if (field.type === 'name' && field.many) this.gathered.doubted.push(value[name])
    }
  }

  private ref(place: Place, field: ShapeOf<'ref'>, name: string): void {
    const { names } = this.context
    const space = spaceAt(field.space, place.site)
    this.gathered.use({ space, name, use: field.use, site: place.site }, names)
    if (!names.has(space, name)) this.remark(place, this.context.unknownName(space, name))
    else if (space === 'builder') this.builder(place, name)
    else if (space !== field.space) this.order(place, field.space, name)
  }

  private builder(place: Place, name: string): void {
    const makes = this.context.names.vocabulary.builders.get(name)?.makes
    const kind = textIn(place.parent?.value, 'kind')
    if (kind === undefined || kind === makes || place.parent?.parent) return
    this.remark(place, {
      code: 'field.choice',
      message: `${name} builds a ${makes}, and this is a ${kind}.`,
    })
  }

  private order(place: Place, space: string, to: string): void {
    const holder = typeof place.step === 'number' ? place.parent : place
    if (!holder?.parent || !ORDERING.includes(String(holder.step))) return
    const fields = Object.entries(fieldsAt(holder.parent, this.context.names) ?? {})
    const [naming = ''] =
      fields.find(([, field]) => field.type === 'name' && field.space === space) ?? []
    const from = textIn(holder.parent.value, naming)
    if (from !== undefined)
      this.edges.push({ from: `${space} ${from}`, to: `${space} ${to}`, place, space })
  }

  private expr(place: Place, value: Json): void {
    const { environments } = this.context
    const expected = environments.resultAt(place)
    if (typeof value === 'string') {
      for (const found of this.exprs.expr(value, place.site, environments.at(place), expected))
        this.remark(place, found)
    } else if (expected && typeOfScalar(value) !== expected) {
      this.remark(place, {
        code: 'field.type',
        message: `The variable holds a ${expected}, and this is ${described(value)}.`,
        hint:
          expected === 'string'
            ? `Text is an Expr in single quotes: "'${described(value)}'".`
            : 'A variable has the type of its default.',
      })
    }
  }
}

/** The mistakes at and below a place, with paths from the outermost one. The rest is gathered. */
export const scan = (root: Place, context: CheckContext, gathered: Gathered): Finding[] =>
  new Scan(context, gathered).run(root)
