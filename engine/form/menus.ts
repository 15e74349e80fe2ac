import type { ValueType } from '../expr/value'
import type { FieldShape } from '../kit/field-shape'
import type { Place } from '../kit/place'
import { proseOf } from '../language/describe'
import type { Game } from '../language/game'
import { STEP } from '../language/shapes'
import { namesAt, spaceOf } from '../language/spaces'
import { textIn } from '../kit/place'
import type { Option } from './queries'

/** A step that only waits has no tag, and so is not among a step's forms. */
export const WAIT = { id: 'waitFrames', description: 'Waits for some ticks.' }

/** The names that a field may hold here. Of builders, only those for this kind of document. */
export function namesFor({ field, site, parent }: Place, { names }: Game): Option[] | undefined {
  if (field.type === 'enum') return field.values.map((id) => ({ id, description: '' }))
  const space = spaceOf(field)
  if (space === undefined || (field.type === 'name' && !field.many)) return undefined
  const kind = textIn(parent?.value, 'kind')
  return [...namesAt(names, space, site)]
    .filter(
      ([id]) =>
        space !== 'builder' ||
        kind === undefined ||
        names.vocabulary.builders.get(id)?.makes === kind,
    )
    .map(([id, definition]) => ({
      id,
      description: proseOf({ space, name: id }, definition, names),
    }))
}

/** The lists of choices in one form. Each is kept once, however many fields offer it. */
export class Menus {
  readonly all: Record<string, readonly Option[]> = {}
  private readonly keys = new Map<FieldShape | string, string | undefined>()

  constructor(private readonly game: Game) {}

  ofNames(place: Place): string | undefined {
    return this.keep(place.field, () => namesFor(place, this.game))
  }

  ofForms(field: FieldShape): string | undefined {
    const isFormed = field === STEP || field.type === 'pick' || field.type === 'variant'
    if (!isFormed) return undefined
    return this.keep(field.type === 'pick' ? field.family : field, () => [
      ...(field === STEP ? [WAIT] : []),
      ...this.game.shapes.formsOf(field).map(({ id, description }) => ({ id, description })),
    ])
  }

  /** The Exprs of one name that have the right type at a place, such as each knob. */
  ofExprs(place: Place): string | undefined {
    const { roots, entityMembers } = this.game.environments.at(place)
    const wanted: ValueType | undefined = this.game.environments.resultAt(place)
    const event = roots.get('event')?.description
    return this.keep(`${wanted} ${[...roots.keys()].join()} ${event}`, () =>
      [...roots].flatMap(([root, { type, description }]) => {
        if (type === wanted) return [{ id: root, description }]
        const members = typeof type !== 'string' ? type : type === 'entity' ? entityMembers : []
        return [...members]
          .filter(([, member]) => member.type === wanted)
          .map(([name, member]) => ({ id: `${root}.${name}`, description: member.description }))
      }),
    )
  }

  private keep(
    what: FieldShape | string,
    list: () => readonly Option[] | undefined,
  ): string | undefined {
    if (this.keys.has(what)) return this.keys.get(what)
    const options = list()
    const key = options && `menu${this.keys.size}`
    if (key && options) this.all[key] = options
    this.keys.set(what, key)
    return key
  }
}
