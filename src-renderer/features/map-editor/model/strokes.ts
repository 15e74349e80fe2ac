import { own } from '#engine/base/json'
import type { Game } from '#engine/sim/game'
import type { TileMap } from '#kits/maps/map'
import type { Biome } from '#kits/world_tiles/biome'
import type { Spot } from '#kits/world_tiles/nav/lines'
import { BARE, keyOf, levelAt, painted, regraded, withoutProp, type Paint } from './painting'
import { propAt, tileOfProp, type Named } from './pieces'
import type { PaintSwatch } from './swatches'
import { dab, flood, isOn, line, rectangle, tileUnder, type Tile } from './tiles'

/** Where the pointer or the keyboard's cursor is, in metres from the Map's north-west corner. */
export interface Pointer extends Spot {
  /** The entity that is drawn there. */
  readonly target?: string | undefined
  /** Alt is held, so things do not snap. */
  readonly isFine?: boolean
}

/** What a tool works with. */
export interface Bench {
  readonly map: TileMap
  readonly biome: Biome
  readonly game: Game
  readonly sizeTiles: number
  readonly selected: Named | undefined
}

export interface Outcome {
  readonly map: TileMap
  readonly named?: Named | undefined
}

/** One press and drag. It is told each point, the first too, and gives the Map as it would then be. */
export type Gesture = (at: Pointer) => Outcome

/** Gathers the tiles that a brush has gone over. Each counts once, however often it is passed. */
function sweeping({ map, sizeTiles }: Bench, apply: (tiles: Iterable<Tile>) => TileMap): Gesture {
  const swept = new Map<string, Tile>()
  let last: Tile | undefined
  let outcome = { map }
  return (at) => {
    const [tile, before] = [tileUnder(at), swept.size]
    for (const each of line(last ?? tile, tile).flatMap((centre) => dab(centre, sizeTiles))) {
      if (isOn(map, each)) swept.set(each.join(), each)
    }
    last = tile
    if (swept.size > before) outcome = { map: apply(swept.values()) }
    return outcome
  }
}

export const brushing = (bench: Bench, paint: Paint): Gesture =>
  sweeping(bench, (tiles) => painted(bench.map, bench.biome, tiles, paint))

export const boxing =
  ({ map, biome }: Bench, paint: Paint, from: Pointer): Gesture =>
  (at) => ({ map: painted(map, biome, rectangle(tileUnder(from), tileUnder(at)), paint) })

/** Ground spreads under props, and a prop stops at another. */
export function filling(
  { map, biome }: Bench,
  { paint, isProp }: PaintSwatch,
  from: Pointer,
): Gesture {
  const likeness = (character: string) => {
    const meaning = own(map.legend, character)
    return meaning ? keyOf(isProp ? meaning : withoutProp(meaning), biome) : ''
  }
  const outcome = { map: painted(map, biome, flood(map, tileUnder(from), likeness), paint) }
  return () => outcome
}

/** Begun on a prop it takes props alone, and begun anywhere else, whole tiles. */
export function erasing(bench: Bench, from: Pointer): Gesture {
  const { map, biome } = bench
  if (!propAt(map, biome, from)) return brushing(bench, () => undefined)
  return sweeping(bench, (tiles) => {
    const props = [...tiles].flatMap(([x, z]) => propAt(map, biome, { x, z }) ?? [])
    return painted(map, biome, props.map(tileOfProp), (was) => withoutProp(was ?? BARE))
  })
}

/** Takes ground to one level above or below where the stroke began, so that it draws terraces. */
export function grading(bench: Bench, by: 1 | -1, from: Pointer): Gesture {
  const goal = levelAt(bench.map, tileUnder(from)) + by
  const toward = (was: number) => (Math.sign(goal - was) === by ? was + by : was)
  return sweeping(bench, (tiles) => regraded(bench.map, tiles, toward))
}
