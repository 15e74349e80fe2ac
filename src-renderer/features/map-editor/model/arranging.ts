import { clamp } from '#engine/base/maths'
import { archetype } from '#engine/kit/documents/entities'
import { terrainOfMap } from '#kits/maps/lay'
import type { TileMap } from '#kits/maps/map'
import { sizeOf } from '#kits/maps/rows'
import { middleOf, spotOf, AT_ORIGIN, STEP_TO } from '#kits/maps/shapes'
import { Land } from '#kits/world_tiles/land'
import type { Spot } from '#kits/world_tiles/nav/lines'
import {
  added,
  changed,
  find,
  isSame,
  moved,
  piecesAt,
  turned,
  type Named,
  type Piece,
} from './pieces'
import type { Bench, Gesture, Pointer } from './strokes'
import type { PieceSwatch } from './swatches'
import { isSameTile, tileUnder, type Tile } from './tiles'

// Gestures that place, move, turn and size things.

const GRAB_M = 0.4
const HANDLE_OUT_M = 0.7
/** A drag shorter than this is a click, and turns nothing. */
const LEAST_TURN_M = 0.75

const apart = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.z - b.z)

function tileWithin(map: TileMap, at: Spot): Tile {
  const { width, depth } = sizeOf(map)
  const [column, row] = tileUnder(at)
  return [clamp(column, 0, width - 1), clamp(row, 0, depth - 1)]
}

/** What is dragged to turn a thing or, for an area, to size it. */
export function handleOf({ list, rect, facingDeg }: Piece): Spot | undefined {
  if (list === 'areas') return { x: rect.left + rect.width, z: rect.top + rect.depth }
  if (facingDeg === undefined) return undefined
  const { x, z } = middleOf(rect)
  const [angle, outM] = [
    (facingDeg * Math.PI) / 180,
    Math.min(rect.width, rect.depth) / 2 + HANDLE_OUT_M,
  ]
  return { x: x + outM * Math.cos(angle), z: z + outM * Math.sin(angle) }
}

function turning({ map, biome }: Bench, named: Named, about: Spot): Gesture {
  return (at) => {
    if (apart(at, about) < LEAST_TURN_M) return { map, named }
    const step = at.isFine ? 5 : 45
    const degrees = (Math.atan2(at.z - about.z, at.x - about.x) * 180) / Math.PI
    return { map: turned(map, biome, named, Math.round(degrees / step) * step), named }
  }
}

function sizing(map: TileMap, named: Named, from: Tile, inset = 0): Gesture {
  return ({ x, z }) => {
    const to = tileWithin(map, { x: x - inset, z: z - inset })
    const at = [Math.min(from[0], to[0]), Math.min(from[1], to[1])]
    const sizeTiles = [Math.abs(from[0] - to[0]) + 1, Math.abs(from[1] - to[1]) + 1]
    return { map: changed(map, named, { at, sizeTiles }), named }
  }
}

function moving({ map, biome }: Bench, piece: Piece, from: Pointer): Gesture {
  return (at) => {
    const by = (axis: 'x' | 'z') =>
      at.isFine && piece.list === 'entities'
        ? Math.round((at[axis] - from[axis]) * 10) / 10
        : Math.floor(at[axis]) - Math.floor(from[axis])
    return moved(map, biome, piece, by('x'), by('z'))
  }
}

export const routeOf = (map: TileMap, named: Named | undefined): readonly (readonly number[])[] =>
  (named?.list === 'entities' && map.entities.find(({ id }) => id === named.id)?.route) || []

/** Which stop of the selected entity's route is at a point, or -1. */
export const stopAt = ({ map, selected }: Bench, at: Spot): number =>
  routeOf(map, selected).findLastIndex((stop) => apart(spotOf(stop, AT_ORIGIN), at) < 0.5)

function movingStop(
  map: TileMap,
  named: Named,
  route: readonly (readonly number[])[],
  stop: number,
): Gesture {
  return (at) => ({
    map: changed(map, named, { route: route.with(stop, tileWithin(map, at)) }),
    named,
  })
}

/** Takes a handle or a stop of what is selected, or else selects what is there and moves it. */
export function selecting(bench: Bench, from: Pointer): Gesture {
  const { map, biome } = bench
  const held = find(map, biome, bench.selected)
  const handle = held && handleOf(held)
  if (held && handle && apart(handle, from) < GRAB_M) {
    const { left, top } = held.rect
    return held.list === 'areas'
      ? sizing(map, held, [left, top], 0.5)
      : turning(bench, held, middleOf(held.rect))
  }
  const there = piecesAt(map, biome, from)
  // What was chosen in the list can be dragged even from under something else. An area hides nothing.
  const piece = there.find((each) => isSame(each, held) && each.list !== 'areas') ?? there[0]
  const stop = stopAt(bench, from)
  if (held && stop >= 0 && !isSame(piece, held))
    return movingStop(map, held, routeOf(map, held), stop)
  return piece ? moving(bench, piece, from) : () => ({ map })
}

/** A side on which one can stand, the south if that will do. */
function openSide({ map, biome }: Bench, [column, row]: Tile): string {
  const land = new Land(terrainOfMap(map, biome))
  const sides = ['south', 'north', 'east', 'west'] as const
  return (
    sides.find((side) => land.isWalkable(column + STEP_TO[side].x, row + STEP_TO[side].z)) ??
    'south'
  )
}

/** Puts a new thing down. The drag that follows turns it or, for an area, sizes it. */
export function placing(
  bench: Bench,
  { list, arch }: Omit<PieceSwatch, 'key' | 'label'>,
  from: Pointer,
): Gesture {
  const at = tileWithin(bench.map, from)
  const stem = arch?.slice(archetype.prefix.length) ?? list.slice(0, -1)
  const facing = list === 'doors' ? { facing: openSide(bench, at) } : {}
  const { map, named } = added(bench.map, bench.game, list, stem, { arch, at, ...facing })
  if (list === 'areas') return sizing(map, named, at)
  return turning({ ...bench, map }, named, spotOf(at, AT_ORIGIN))
}

/** Chooses an entity, or gives the chosen one another stop, or drags one that it has. */
export function routing(bench: Bench, from: Pointer): Gesture {
  const { map, biome, selected } = bench
  const walker = map.entities.find(({ id }) => selected?.list === 'entities' && id === selected.id)
  const stop = stopAt(bench, from)
  if (selected && walker && stop >= 0) return movingStop(map, selected, walker.route, stop)
  const other = piecesAt(map, biome, from).find(({ list }) => list === 'entities')
  if (other || !selected || !walker) return () => ({ map, named: other })
  // A route that began elsewhere would leave its walker's own tile out of the round.
  const route = walker.route.length > 0 ? walker.route : [walker.at]
  if (isSameTile(route.at(-1) ?? [], tileUnder(from))) return () => ({ map, named: selected })
  return movingStop(map, selected, [...route, []], route.length)
}
