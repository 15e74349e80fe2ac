import type { Site } from '../base/diagnostic'
import { checkExpr } from '../expr/check'
import type { NameRef } from '../expr/environment'
import type { Span } from '../expr/problem'
import { tokenize } from '../expr/tokens'
import type { FieldShape } from '../kit/field-shape'
import { spaceAt } from '../kit/names'
import { examineTour } from '../run/tour/check'
import { valueOfString, type EmbeddedExpr } from './embedded'
import { insideOf, touches, type JsonNode } from './json-tree'
import type { Pack } from './pack'
import { meaningsOf, spaceOf } from './spaces'
import { pathAt, type Spot } from './spots'
import type { TextFile } from './text-file'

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

const ARCHETYPE_PREFIX = 'arch.'

class Finder {
  readonly found: Occurrence[] = []

  constructor(private readonly file: TextFile) {}

  spot(spot: Spot): void {
    const { place, node, entry, parent } = spot
    const around = parent?.place.field
    if (entry?.key && around?.type === 'map') this.string(entry.key, around.keys, spot)
    if (node?.type !== 'string') return
    this.string(node, place.field, spot)
    const value = valueOfString(this.file.text, node)
    if (place.step === 'actor') this.entityId(value.src, node.start + 1)
    for (const step of pathAt(spot, this.file.game) ?? []) {
      const space = step.keyField && spaceOf(step.keyField)
      if (space) this.use({ space, name: step.text }, value.written(step), step.from.site, spot)
    }
  }

  expr(expr: EmbeddedExpr): void {
    const { src, environment, site, spot } = expr
    for (const mention of checkExpr(src, environment).mentions) {
      const used = mention.is === 'member' ? mention.member.uses : undefined
      const name = mention.is === 'name' ? mention : used
      if (name) this.use(name, expr.written(mention), site, spot)
    }
    for (const token of tokenize(src).filter(({ kind }) => kind === 'string')) {
      this.entityId(token.text.slice(1, -1), expr.written(token).start + 1, spot)
    }
  }

  tour(): void {
    const { text, statements, game } = this.file
    const unchecked = () => []
    const context = { names: game.names, checkExpr: unchecked, checkAction: unchecked }
    for (const use of examineTour(text, context).uses) this.use(use, use, '#')
    for (const word of statements.flatMap(({ words }) => words)) {
      if (word.kind !== 'word') continue
      for (const part of word.text.matchAll(/[^:,]+/g))
        this.entityId(part[0], word.start + part.index)
    }
  }

  private string(node: JsonNode, field: FieldShape, spot: Spot): void {
    const space = spaceOf(field)
    const { value: name } = node
    if (space === undefined || typeof name !== 'string') return
    const { site } = spot.place
    if (field.type !== 'name') return this.use({ space, name }, insideOf(node), site, spot)
    const defined = { space: spaceAt(space, site), name, ...insideOf(node) }
    this.found.push({ ...defined, defines: field, file: this.file, spot })
  }

  private use(name: NameRef, { start, end }: Span, site: Site, spot?: Spot): void {
    const { file } = this
    const meanings = meaningsOf(file.game.names, name, site)
    const isAmbiguous = meanings.length > 1
    for (const meaning of meanings) {
      this.found.push({ ...meaning, start, end, file, spot, isAmbiguous })
    }
  }

  /** An id such as `sentry.0` is made from its archetype's, and changes with it. */
  private entityId(id: string, start: number, spot?: Spot): void {
    const slug = /^(.+)\.\d+$/.exec(id)?.[1]
    const name = { space: 'Archetype', name: `${ARCHETYPE_PREFIX}${slug}` }
    const { file } = this
    if (slug === undefined || !file.game.names.has(name.space, name.name)) return
    const end = start + slug.length
    this.found.push({ ...name, start, end, file, spot, omitted: ARCHETYPE_PREFIX })
  }
}

/** In the order written. */
export function occurrencesIn(file: TextFile): Occurrence[] {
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

/** Everywhere that a name is written, in every layer. */
export function occurrencesOf(pack: Pack, { space, name }: NameRef): Occurrence[] {
  const shortest = name.startsWith(ARCHETYPE_PREFIX) ? name.slice(ARCHETYPE_PREFIX.length) : name
  const mayHoldIt = (text: string) => text.includes(shortest) || /\\[u/]/.test(text)
  return [...pack.filesWhere(mayHoldIt)]
    .flatMap(occurrencesIn)
    .filter((found) => found.space === space && found.name === name)
}
