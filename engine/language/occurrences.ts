import type { Site } from '../base/diagnostic'
import { LIMITS } from '../base/limits'
import type { NameRef } from '../expr/environment'
import type { Span } from '../expr/problem'
import { tokenize } from '../expr/tokens'
import { columnKey } from '../kit/columns'
import type { FieldShape } from '../kit/field-shape'
import { spaceAt } from '../kit/names'
import { valueOfString, type EmbeddedExpr } from './embedded'
import { nameInEntityWords, standsForId } from './entity-words'
import { eventOfKey, eventOfText, fieldsSpaceOf } from './event-fields'
import { spaceBetween, spaceOfMember } from './expr-context'
import { insideOf, touches, type JsonNode } from './json-tree'
import type { Pack } from './pack'
import { ARCHETYPE_PREFIX, meaningsOf, spaceOf } from './spaces'
import { pathAt, type Spot } from './spots'
import type { TextFile } from './text-file'
import { namesInCommand } from './tour-words'

/** One place where a name is written. */
export interface Occurrence extends NameRef, Span {
  readonly file: TextFile
  /** Set where the name is defined: the field that defines it. */
  readonly defines?: FieldShape | undefined
  /** The start of the name that is not written here, as `sentry.0` leaves out `arch.`. */
  readonly omitted?: string
  /** The text may as well mean the same name in another document. */
  readonly isAmbiguous?: boolean
  readonly spot?: Spot | undefined
}

class Finder {
  readonly found: Occurrence[] = []

  constructor(private readonly file: TextFile) {}

  spot(spot: Spot): void {
    const { place, node, entry, parent } = spot
    const around = parent?.place.field
    if (entry?.key && around?.type === 'map') this.string(entry.key, around.keys, spot)
    const column = around && columnKey(around, place.step)
    if (entry?.key && column) this.string(entry.key, column, spot)
    if (entry?.key && parent) {
      const name = String(place.step)
      this.eventField(eventOfKey(parent.place, name), name, insideOf(entry.key), spot)
    }
    if (node?.type !== 'string') return
    this.string(node, place.field, spot)
    const value = valueOfString(this.file.text, node)
    if (place.step === 'actor') this.entityId(value.src, node.start + 1)
    for (const step of pathAt(spot, this.file.game) ?? []) {
      const { keyField, from, text } = step
      const event = keyField ? eventOfText(keyField, from) : eventOfKey(from, text)
      if (this.eventField(event, text, value.written(step), spot)) continue
      const space = keyField && spaceOf(keyField)
      if (space) this.use({ space, name: text }, value.written(step), from.site, spot)
    }
  }

  expr(expr: EmbeddedExpr): void {
    const { src, environment, site, spot } = expr
    const tokens = src.length > 2 * LIMITS.exprCharacters ? [] : tokenize(src)
    tokens.forEach(({ kind, text, start, end }, at) => {
      if (kind === 'word' && tokens[at - 1]?.text === '.') {
        const isOfEvent = tokens[at - 2]?.text === 'event' && tokens[at - 3]?.text !== '.'
        if (isOfEvent) this.eventField(environment.event, text, expr.written({ start, end }), spot)
        const space = spaceOfMember(tokens.slice(0, at - 1), text, environment)
        if (space) this.use({ space, name: text }, expr.written({ start, end }), site, spot)
      } else if (kind === 'string') {
        const name = text.slice(1, -1)
        const inside = expr.written({ start: start + 1, end: end - 1 })
        const around = [tokens.slice(0, at), tokens.slice(at + 1), environment] as const
        const space = spaceBetween(...around)
        if (space) this.use({ space, name }, inside, site, spot)
        else this.entityId(name, inside.start, spot, standsForId(...around))
      }
    })
  }

  tour(): void {
    const { statements, game } = this.file
    for (const { space, text: name, ...span } of statements.flatMap((each) =>
      namesInCommand(each, game.names),
    )) {
      if (space) this.use({ space, name }, span, '#')
      else this.entityId(name, span.start)
    }
  }

  private string(node: JsonNode, field: FieldShape, spot: Spot): void {
    const space = spaceOf(field)
    const { value: name } = node
    if (typeof name !== 'string') return
    const event = eventOfText(field, spot.place.parent)
    const defines = field.type === 'name' ? field : undefined
    if (this.eventField(event, name, insideOf(node), spot, defines) || space === undefined) return
    const { site } = spot.place
    if (field.type !== 'name') return this.use({ space, name }, insideOf(node), site, spot)
    const defined = { space: spaceAt(space, site), name, ...insideOf(node) }
    this.found.push({ ...defined, defines: field, file: this.file, spot })
  }

  /** Says whether it is one. */
  private eventField(
    event: string | undefined,
    name: string,
    { start, end }: Span,
    spot?: Spot,
    defines?: FieldShape,
  ): boolean {
    const { file } = this
    const space = event && fieldsSpaceOf(event, file.game.names)
    if (space) this.found.push({ space, name, start, end, file, spot, defines })
    return Boolean(space)
  }

  private use(name: NameRef, { start, end }: Span, site: Site, spot?: Spot): void {
    const { file } = this
    const meanings = meaningsOf(file.game.names, name, site)
    const isAmbiguous = meanings.length > 1
    for (const meaning of meanings) {
      this.found.push({ ...meaning, start, end, file, spot, isAmbiguous })
    }
  }

  /** An id changes with the name that it is made from. Text that is not surely an id may be either. */
  private entityId(id: string, from: number, spot?: Spot, isSurely = true): void {
    const { file } = this
    const part = nameInEntityWords(id, file.game.names)
    if (!part) return
    const { isPlain, start, end, ...name } = part
    const isAmbiguous = isPlain && !isSurely
    this.found.push({ ...name, start: from + start, end: from + end, file, spot, isAmbiguous })
  }
}

/** In the order written. */
function occurrencesIn(file: TextFile): Occurrence[] {
  const finder = new Finder(file)
  for (const spot of file.spots()) finder.spot(spot)
  for (const expr of file.exprs()) finder.expr(expr)
  if (file.isTour) finder.tour()
  return finder.found.sort((a, b) => a.start - b.start)
}

/** What the name at a cursor may mean. It is more than one thing only where it is ambiguous. */
export function occurrencesAt(file: TextFile, offset: number): Occurrence[] {
  const finder = new Finder(file)
  const spot = file.spotAt(offset)
  const expr = file.exprAt(offset)
  if (spot) finder.spot(spot)
  if (expr) finder.expr(expr)
  if (file.isTour) finder.tour()
  return finder.found.filter((found) => touches(found, offset))
}

/** Everywhere that any of these names is written, in every layer, each place once. */
export function occurrencesOf(pack: Pack, names: readonly NameRef[]): Occurrence[] {
  const shortest = names.map(({ name }) => name.replace(ARCHETYPE_PREFIX, ''))
  const mayHoldOne = (text: string) =>
    shortest.some((name) => text.includes(name)) || /\\[u/]/.test(text)
  return [...pack.filesWhere(mayHoldOne)].flatMap((file) =>
    occurrencesIn(file)
      .filter((found) =>
        names.some(({ space, name }) => found.space === space && found.name === name),
      )
      .filter(({ start }, at, all) => start !== all[at - 1]?.start),
  )
}
