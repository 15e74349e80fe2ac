import { isList, type Json } from '../base/json'
import { defaultOf, isRequired } from '../kit/defaults'
import type { ShapeOf } from '../kit/field-shape'
import { keyOf, type Place } from '../kit/place'
import type { Game } from '../language/game'
import { STEP } from '../language/shapes'
import { namesAt } from '../language/spaces'
import type { TextFile } from '../language/text-file'
import type { Path } from '../pack/origin'
import { nounOf } from '../pack/check/context'
import { namesFor, WAIT } from './menus'
import { placeIn, spotIn } from './parts'

/** Makes the least value that a place needs, from the game's own names, so that it checks at once. */
class Fresh {
  constructor(private readonly game: Game) {}

  /** `taken` are keys that its list has already. */
  value(place: Place, choice?: string, taken: readonly string[] = []): Json {
    const { field } = place
    if (field === STEP && choice === WAIT.id) return { [WAIT.id]: 60 }
    const form = this.game.shapes.formsOf(field).find(({ id }) => id === (choice ?? id))
    if (form) return this.object({ ...place, value: { [form.tag]: form.id } }, taken)
    switch (field.type) {
      case 'object':
      case 'fieldsOf':
        return this.object({ ...place, value: {} }, taken)
      case 'list':
        return Array.from({ length: field.minItems ?? 0 }, (_, at) =>
          this.value(placeIn(place, field.of, at)),
        )
      case 'name':
        return this.newName(place, field, taken)
      case 'ref':
      case 'enum':
        return namesFor(place, this.game)?.find(({ id }) => !taken.includes(id))?.id ?? ''
      case 'expr':
        return this.expr(place, field)
      case 'number':
        return field.default ?? Math.min(Math.max(1, field.min ?? 1), field.max ?? Infinity)
      default:
        return defaultOf(field) ?? BLANKS[field.type] ?? ''
    }
  }

  /** Fields are made in order, since one may say what the next means, as a variable does its value. */
  private object(start: Place, taken: readonly string[]): Json {
    const made: Record<string, Json> = {}
    Object.assign(made, start.value)
    const place = { ...start, value: made }
    const list = place.parent?.field
    for (const [name, field] of Object.entries(this.game.shapes.fieldsAt(place))) {
      const inner = placeIn(place, field, name)
      if (name in made) continue
      if (field.type === 'fieldsOf') {
        const fields = this.value(inner)
        if (JSON.stringify(fields) !== '{}') made[name] = fields
      } else if (field.type === 'expr' && typeof field.default === 'string') {
        const forPlayer = field.default.replace(/^self\b/, 'player')
        if (forPlayer !== field.default && !this.hasSelf(inner)) made[name] = forPlayer
      } else if (isRequired(field)) {
        made[name] = this.value(
          inner,
          undefined,
          list?.type === 'list' && list.key === name ? taken : [],
        )
      }
    }
    return made
  }

  private hasSelf(place: Place): boolean {
    return this.game.environments.at(place).roots.has('self')
  }

  private expr(place: Place, { min = 1, max = Infinity }: ShapeOf<'expr'>): Json {
    const type = this.game.environments.resultAt(place) ?? 'number'
    if (type === 'entity') return this.hasSelf(place) ? 'self' : 'player'
    return {
      number: Math.min(Math.max(1, min), max),
      bool: true,
      string: "''",
      vec3: 'vec(0, 0, 0)',
    }[type]
  }

  private newName({ site }: Place, { space }: ShapeOf<'name'>, taken: readonly string[]): string {
    const known = namesAt(this.game.names, space, site)
    for (let count = 1; ; count++) {
      const name = `${nounOf(space).replaceAll(' ', '_')}_${count}`
      if (!known.has(name) && !taken.includes(name)) return name
    }
  }
}

const BLANKS: Readonly<Record<string, Json>> = {
  bool: true,
  color: '#808080',
  scalar: 0,
  json: 0,
  vec3: { x: 0, y: 0, z: 0 },
}

/** For a list or a map, a new entry. For anything else, a value for the place itself. */
export function freshAt(file: TextFile, path: Path, choice: string | undefined): Json | undefined {
  const { game, roots } = file
  const place = roots[0] && path.reduce((spot, step) => spotIn(spot, step, game), roots[0]).place
  if (!place) return undefined
  const { field, value } = place
  const fresh = new Fresh(game)
  if (field.type === 'map') return fresh.value(placeIn(place, field.of, choice ?? ''))
  if (field.type !== 'list') return fresh.value(place, choice)
  const entries = isList(value) ? value : []
  const taken = entries.flatMap((entry) => keyOf(field, entry) ?? [])
  return fresh.value(placeIn(place, field.of, entries.length), choice, taken)
}
