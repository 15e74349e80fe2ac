import type { Problem } from '#engine/base/diagnostic'
import { LIMITS } from '#engine/base/limits'
import { didYouMean } from '#engine/base/nearest'
import { error, type Content } from '#engine/pack/kit-checks'
import { biome } from '../../world_tiles/biome'
import type { TileMap } from '../map'
import { GAP, HEIGHTS } from '../rows'
import { AT_ORIGIN, DOOR_PREFIX, doorRect, rectOf, type Rect } from '../shapes'

type Known = Pick<Content, 'names' | 'get'>
type Problems = Iterable<Problem>

const shown = (character: string) => JSON.stringify(character)

function* legendErrors({ id, legend, biome: biomeId }: TileMap, content: Known): Problems {
  const made = content.get(biome, biomeId)
  for (const [key, meaning] of Object.entries(legend)) {
    const site = `${id}#legend/${key}`
    if (key.length !== 1 || key === GAP) {
      const why =
        key === GAP
          ? 'A space is no tile at all, so it cannot stand for one.'
          : `${shown(key)} is not one plain character, so it cannot stand for a tile.`
      const hint = 'Use one letter, digit or sign. An emoji counts as two.'
      yield { ...error(site, 'map.legend', why, hint), atKey: true }
    }
    if (meaning.water > 0 && meaning.wall > 0) {
      const message = `${shown(key)} is both water and a wall.`
      yield error(`${site}/wall`, 'map.legend', message, 'Take one of them out.')
    }
    for (const part of ['ground', 'prop'] as const) {
      const [name, ids] = [meaning[part], made?.[`${part}s`].map((entry) => entry.id)]
      if (name === undefined || !ids || ids.includes(name)) continue
      const message = `"${name}" is not among the ${part}s of ${biomeId}.`
      yield error(`${site}/${part}`, 'world.not_in_biome', message, didYouMean(name, ids))
    }
  }
}

/** That of most rows, so that one slip is blamed on its own row, even if it is the first. */
function usualWidth(rows: readonly string[]): number {
  const counts = new Map<number, number>()
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1)
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0]
}

interface Alphabet {
  readonly known: ReadonlySet<string>
  readonly lacks: string
  readonly hint: string
}

/** Each strange character is reported once, where it first stands. */
function* rowErrors(
  site: string,
  rows: readonly string[],
  width: number,
  alphabet: Alphabet,
): Problems {
  const known = new Set(alphabet.known)
  for (const [row, text] of rows.entries()) {
    let [column, hasEmoji] = [0, false]
    for (const character of text) {
      const span = { start: column, end: (column += character.length) }
      hasEmoji ||= character.length > 1
      if (known.has(character)) continue
      known.add(character)
      const message = `${shown(character)}, at column ${span.start} of row ${row}, ${alphabet.lacks}.`
      yield { ...error(`${site}/${row}`, 'map.unknown_tile', message, alphabet.hint), span }
    }
    if (text.length === width || hasEmoji) continue
    const message = `Row ${row} is ${text.length} tiles long, and the Map is ${width} wide.`
    const isLong = text.length > width
    const hint = isLong ? `Take out ${text.length - width}.` : `Add ${width - text.length}.`
    const span = { start: Math.min(width, text.length), end: text.length }
    yield { ...error(`${site}/${row}`, 'map.uneven', message, hint), span }
  }
}

function* gridErrors({ id, legend, tiles, heights }: TileMap, width: number): Problems {
  const keys = Object.keys(legend)
  // A key that is refused has its own error, so its characters are not blamed as well.
  yield* rowErrors(`${id}#tiles`, tiles, width, {
    known: new Set(GAP + keys.join('')),
    lacks: 'is not in the legend',
    hint: keys.length > 0 ? `The legend has ${keys.join(' ')}` : 'The legend is empty.',
  })
  if (heights.length > 0 && heights.length !== tiles.length) {
    const message = `"heights" has ${heights.length} rows, and "tiles" has ${tiles.length}.`
    yield error(`${id}#heights`, 'map.uneven', message, 'Give each row of tiles one of heights.')
  }
  yield* rowErrors(`${id}#heights`, heights, width, {
    known: new Set(GAP + HEIGHTS),
    lacks: 'is no height',
    hint: 'Heights are 0 to 9, then a to z in lower case.',
  })
}

/** Everything that has a position, with the site of that position. */
function* placings({
  id,
  entities,
  places,
  areas,
  doors,
}: TileMap): Iterable<[string, string, Rect]> {
  const under = (at: readonly number[]) => rectOf(at.map(Math.round), [1, 1], AT_ORIGIN)
  for (const { id: name, at, route } of entities) {
    yield [`${id}#entities/${name}/at`, `The entity "${name}"`, under(at)]
    for (const [stop, spot] of route.entries()) {
      yield [`${id}#entities/${name}/route/${stop}`, `This stop of "${name}"`, under(spot)]
    }
  }
  for (const { id: name, at } of places) {
    yield [`${id}#places/${name}/at`, `The place "${name}"`, under(at)]
  }
  for (const { id: name, at, sizeTiles } of areas) {
    yield [`${id}#areas/${name}/at`, `The area "${name}"`, rectOf(at, sizeTiles, AT_ORIGIN)]
  }
  for (const door of doors) {
    yield [`${id}#doors/${door.id}/at`, `The door "${door.id}"`, doorRect(door, AT_ORIGIN)]
  }
}

/** What keeps a Map from being laid out at all. */
export function* layoutErrors(map: TileMap, content: Known): Problems {
  const { id, tiles, entities } = map
  const [width, depth] = [usualWidth(tiles), tiles.length]
  yield* legendErrors(map, content)
  if (width === 0 || width > LIMITS.worldSideTiles) {
    const message = `The Map is ${width} tiles wide, and must be 1 to ${LIMITS.worldSideTiles}.`
    return yield error(`${id}#tiles`, 'map.uneven', message)
  }
  yield* gridErrors(map, width)
  for (const [site, what, rect] of placings(map)) {
    if (rect.left + rect.width <= width && rect.top + rect.depth <= depth) continue
    const hint = `Its columns are 0 to ${width - 1}, and its rows 0 to ${depth - 1}.`
    yield error(site, 'map.outside', `${what} lies beyond the edge of ${id}.`, hint)
  }
  for (const { id: name } of entities) {
    const door = name.startsWith(DOOR_PREFIX) ? name.slice(DOOR_PREFIX.length) : ''
    const owner = name === 'player' ? 'the player' : content.names.has('door', door) && 'a door'
    if (!owner) continue
    const hint =
      name === 'player'
        ? 'The manifest says what the player is, and at which place they start.'
        : 'Rename it.'
    yield error(
      `${id}#entities/${name}/id`,
      'map.reserved_id',
      `"${name}" is the id of ${owner}.`,
      hint,
    )
  }
}
