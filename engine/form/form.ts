import type { Diagnostic } from '../base/diagnostic'
import { isList, isObject, type Json } from '../base/json'
import type { Span } from '../expr/problem'
import { defaultOf, isRequired } from '../kit/defaults'
import type { FieldShape, ShapeOf } from '../kit/field-shape'
import { keyOf, textIn, type Place } from '../kit/place'
import { DOCUMENT, SEQUENCES_FILE, STEP } from '../language/shapes'
import { spotsIn, type Spot } from '../language/spots'
import type { TextFile } from '../language/text-file'
import type { Path } from '../pack/origin'
import { labelOfField, nounOfEntry, shortUnitOf, summaryOf } from './labels'
import { Menus, WAIT } from './menus'
import { placeIn, spotIn, writtenIn } from './parts'
import type { Control, Form, FormField, Slide } from './queries'

const MOST_ENTRIES = 200

/** The fields of a document or a file that are shown only if they are written. */
const PLUMBING = ['schemaVersion', '$schema', 'meta']

const HOLDS_FIELDS = ['object', 'variant', 'pick', 'fieldsOf']

/** A number with both ends known slides: by ones if all is whole and the range wide, or else finely. */
function slideOf({ field, value, parent }: Place): Slide | undefined {
  if (field.type !== 'number' && field.type !== 'expr') return undefined
  const isWhole = field.type === 'number' && field.integer
  const { min, max } =
    field.type === 'number' && field.rangeBeside && isObject(parent?.value) ? parent.value : field
  if (typeof min !== 'number' || typeof max !== 'number' || typeof value === 'string')
    return undefined
  if (min >= max || max - min > 1e6) return undefined
  const digits = Number((max - min).toExponential().split('e')[1]) - 2
  const isCoarse = max - min >= 10 && [min, max, value ?? 0].every(Number.isInteger)
  return { min, max, step: isWhole || isCoarse || digits >= 0 ? 1 : Number(`1e${digits}`) }
}

/** A value of the wrong shape is shown as JSON, so that it can be mended. */
function fitsShape({ type }: FieldShape, value: Json | undefined, holdsFields: boolean): boolean {
  if (value === undefined) return true
  if (type === 'list') return isList(value)
  if (holdsFields || type === 'map') return isObject(value)
  if (type === 'bool') return typeof value === 'boolean'
  return typeof value !== 'object'
}

/** Builds a document's form from its fields' declarations. It knows no kind and no one field. */
class FormBuilder {
  readonly menus: Menus
  private readonly unplaced: Set<Diagnostic & Span>

  constructor(
    private readonly file: TextFile,
    root: Spot,
    /** The entry that holds this is shown, however far down its list it is. */
    private readonly cursor: number,
  ) {
    this.menus = new Menus(file.game)
    const { line, endLine } = file.rangeOf(root.node ?? { start: 0, end: 0 })
    const here = file.game.diagnostics.filter(
      (each) => each.file === file.path && each.line >= line && each.line <= endLine,
    )
    this.unplaced = new Set(
      here.slice(0, MOST_ENTRIES).map((each) => ({ ...each, start: file.offsetAt(each), end: 0 })),
    )
  }

  field(spot: Spot, path: Path, label: string): FormField {
    const { field, value } = spot.place
    const control = this.control(spot, path)
    const isSingle = !('fields' in control || 'entries' in control)
    const step = path.at(-1)
    const range = spot.node && this.file.rangeOf(spot.node)
    return {
      path,
      label,
      description: this.file.game.shapes.formAt(spot.place)?.description ?? field.description,
      unit: isSingle && typeof step === 'string' ? shortUnitOf(step) : undefined,
      at: range && { line: range.line, column: range.column + (typeof value === 'string' ? 1 : 0) },
      value: isSingle ? value : undefined,
      usual: isSingle ? defaultOf(field) : undefined,
      isRequired: typeof step !== 'string' || isRequired(field),
      problems: this.takeProblems(spot.entry ?? spot.node),
      control,
    }
  }

  /** Fields are built from the inside out, so each problem goes to the innermost that holds it. */
  private takeProblems(span: Span | undefined): FormField['problems'] {
    const mine = [...this.unplaced].filter(
      ({ start }) => span && span.start <= start && start < span.end,
    )
    for (const problem of mine) this.unplaced.delete(problem)
    return mine.map(({ severity, message, hint }) => ({
      severity,
      text: hint ? `${message} ${hint}` : message,
    }))
  }

  private control(spot: Spot, path: Path): Control {
    const { place } = spot
    const { field, value } = place
    const holdsFields = HOLDS_FIELDS.includes(field.type) || field === DOCUMENT || field === STEP
    if (!fitsShape(field, value, holdsFields)) return { is: 'typed', as: 'json' }
    if (holdsFields) return this.group(spot, path)
    switch (field.type) {
      case 'list':
      case 'map':
        return this.entries(spot, field, path)
      case 'bool':
      case 'color':
        return { is: field.type }
      case 'number':
        return { is: 'typed', as: 'number', slide: slideOf(place) }
      case 'expr':
        return { is: 'typed', as: 'expr', slide: slideOf(place), menu: this.menus.ofExprs(place) }
      case 'enum':
      case 'ref':
        return { is: 'choice', menu: this.menus.ofNames(place) ?? '' }
      case 'name':
      case 'string':
      case 'text':
        return {
          is: 'typed',
          as: 'text',
          menu: this.menus.ofNames(place),
          renames: field.type === 'name' && !field.many,
        }
      default:
        return { is: 'typed', as: field.type === 'scalar' ? 'scalar' : 'json' }
    }
  }

  private group(spot: Spot, path: Path): Control {
    const { game } = this.file
    const { place, node } = spot
    const menu = this.menus.ofForms(place.field)
    const form = game.shapes.formAt(place)
    const isAbsent = !node && defaultOf(place.field) === undefined
    if (isAbsent || (menu && !node)) return { is: 'group', fields: [], menu }

    const given = writtenIn(spot, game)
    const tags = game.shapes.formsOf(place.field).map(({ tag }) => tag)
    const declared = Object.entries(game.shapes.fieldsAt(place))
      .filter(([name]) => (form ? name !== form.tag : given.has(name) || !tags.includes(name)))
      .filter(([name]) => given.has(name) || !PLUMBING.includes(name))
    const names = new Set(declared.map(([name]) => name))
    const fields = [
      ...declared.map(([name, field]) => {
        const inner = given.get(name) ?? {
          place: placeIn(place, field, name),
          node: undefined,
          parent: spot,
        }
        return this.field(inner, [...path, name], labelOfField(name))
      }),
      ...[...given]
        .filter(([name]) => !names.has(String(name)) && name !== form?.tag)
        .map(([name, inner]) => ({
          ...this.field(inner, [...path, name], String(name)),
          isRequired: false,
        })),
    ]
    const isName = ({ path: inner }: FormField) =>
      Number(place.field === DOCUMENT && ['id', 'name'].includes(String(inner.at(-1))))
    return {
      is: 'group',
      fields: fields.sort((a, b) => isName(b) - isName(a)),
      menu,
      chosen: form?.id,
    }
  }

  private entries(spot: Spot, field: ShapeOf<'list' | 'map'>, path: Path): Control {
    const all = [...writtenIn(spot, this.file.game)]
    const noun = nounOfEntry(field.type === 'map' ? field.keys : field.of)
    const isShown = ([, { node }]: (typeof all)[number], index: number) =>
      index < MOST_ENTRIES || (node && node.start <= this.cursor && this.cursor < node.end)
    const entries = all.filter(isShown).map(([step, inner]) => {
      const label =
        typeof step === 'string' ? step : this.labelOfEntry(field, inner, `${noun} ${step + 1}`)
      return {
        ...this.field(inner, [...path, step], label),
        summary: summaryOf(inner.place.value, label),
        isRequired: true,
      }
    })
    const menu =
      field.type === 'map'
        ? this.menus.ofNames(placeIn(spot.place, field.keys, ''))
        : this.menus.ofForms(field.of)
    return { is: field.type, entries, unshown: all.length - entries.length, noun, menu }
  }

  private labelOfEntry(list: FieldShape, { place }: Spot, otherwise: string): string {
    const { value = null } = place
    const key = list.type === 'list' && list.key !== true ? keyOf(list, value) : undefined
    const isWait = isObject(value) && WAIT.id in value
    return key ?? this.file.game.shapes.formAt(place)?.id ?? (isWait ? 'wait' : otherwise)
  }
}

/** What a file has forms for, each with its path: its documents, or its sequences. */
function subjectsOf(file: TextFile): { spot: Spot; path: Path }[] {
  const [root] = file.roots
  if (!root || root.place.field === DOCUMENT) return root ? [{ spot: root, path: [] }] : []
  const within = root.place.field === SEQUENCES_FILE ? ['sequences'] : []
  const list = within.reduce((spot, step) => spotIn(spot, step, file.game), root)
  return spotsIn(list, file.game).map((spot, index) => ({ spot, path: [...within, index] }))
}

export function formOf(file: TextFile, offset: number): Form | { refusal: string } {
  const broken = file.game.diagnostics.find(
    (each) =>
      each.file === file.path && /^(json\.syntax|source\.|limit\.(nesting|file))/.test(each.code),
  )
  if (broken) return { refusal: `Mend line ${broken.line} in the text first. ${broken.message}` }
  const subjects = subjectsOf(file).filter(({ spot }) => spot.node?.type === 'object')
  const index = Math.max(
    0,
    subjects.findLastIndex(({ spot }) => (spot.node?.start ?? 0) <= offset),
  )
  const subject = subjects[index]
  if (!subject) return { refusal: 'This file holds no document yet.' }
  const documents = subjects.map(({ spot: { place, node } }, at) => {
    const { line, column } = file.rangeOf(node ?? { start: 0, end: 0 })
    return {
      label: textIn(place.value, 'id') ?? textIn(place.value, 'name') ?? `Document ${at + 1}`,
      at: { line, column: column + 1 },
    }
  })
  const builder = new FormBuilder(file, subject.spot, offset)
  const root = builder.field(subject.spot, subject.path, documents[index]?.label ?? '')
  return { documents, index, root, menus: builder.menus.all }
}
