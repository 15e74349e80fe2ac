import { isList, isObject, type Json, type JsonObject } from '#engine/base/json'
import { isRequired, withDefaults } from '#engine/kit/defaults'
import type { FieldShape } from '#engine/kit/field-shape'
import { walk } from '#engine/kit/place'
import { wholePlace } from '#engine/pack/envelope'
import type { Path } from '#engine/pack/origin'
import { JSON_OPTIONS } from '#engine/pack/positions'
import type { Game } from '#engine/sim/game'
import { layoutErrors } from '#kits/maps/checks/layout'
import { map as mapKind, type TileMap } from '#kits/maps/map'
import { biome } from '#kits/world_tiles/biome'
import { parse, type ParseError } from 'jsonc-parser'

/** A Map as its file's text has it now, which may be ahead of the last build. */
export interface MapText {
  readonly text: string
  /** Where in the file the document is. */
  readonly path: Path
  /** With its defaults filled. */
  readonly map: TileMap
}

/** These leave a Map fit to draw, and the editor is a good place to mend them. */
const DRAWABLE = ['map.outside', 'map.reserved_id']

/** Only as far as drawing relies on it. The checker's own validators cannot run in the page. */
function fits(field: FieldShape, value: Json): boolean {
  const isWithin = (size: number, least = -Infinity, most = Infinity) =>
    size >= least && size <= most
  switch (field.type) {
    case 'number':
      return (
        typeof value === 'number' &&
        isWithin(value, field.min, field.max) &&
        (!field.integer || Number.isInteger(value))
      )
    case 'list':
      return isList(value) && isWithin(value.length, field.minItems, field.maxItems)
    case 'enum':
      return field.values.some((each) => each === value)
    case 'object':
    case 'map':
      return isObject(value)
    default:
      return !['string', 'ref', 'name'].includes(field.type) || typeof value === 'string'
  }
}

/** The first thing that has the wrong shape. Actions are no concern of the editor's. */
function flawOf(document: JsonObject & { kind: string; id: string }, { names }: Game) {
  let flaw: string | undefined
  walk(wholePlace(mapKind, document), names, (place) => {
    const { field, value, site } = place
    if (flaw !== undefined || /\/on(Enter|Exit)\//.test(site)) return
    const where = site.slice(site.indexOf('#') + 1)
    if (value === undefined && isRequired(field)) flaw = `"${where}" is missing.`
    else if (value !== undefined && !fits(field, value)) flaw = `"${where}" has a mistake in it.`
  })
  return flaw
}

/** The Map with an id, or why it cannot be drawn. All that it names is looked up in `game`. */
export function readMap(text: string, id: string, game: Game): MapText | { refusal: string } {
  const errors: ParseError[] = []
  const root: Json = parse(text, errors, JSON_OPTIONS)
  if (errors.length > 0) return { refusal: 'Its file has a syntax error.' }
  const documents = isList(root) ? root : [root]
  const index = documents.findIndex((each) => isObject(each) && each.id === id)
  const written = documents[index]
  if (!isObject(written)) return { refusal: `Its file no longer holds ${id}.` }
  const document = { ...written, kind: mapKind.kind, id }
  const flaw = flawOf(document, game)
  if (flaw !== undefined) return { refusal: flaw }
  // Every field has just been held to its declared shape.
  const map = withDefaults(wholePlace(mapKind, document), game.names) as unknown as TileMap
  if (!game.find(biome, map.biome)) return { refusal: `There is no Biome "${map.biome}".` }
  const content = { names: game.names, get: game.find.bind(game) }
  const error = [...layoutErrors(map, content)].find(({ code }) => !DRAWABLE.includes(code))
  return error ? { refusal: error.message } : { text, path: isList(root) ? [index] : [], map }
}
