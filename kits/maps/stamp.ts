import { required } from '#engine/base/invariant'
import { clamp } from '#engine/base/maths'
import { textIn } from '#engine/kit/place'
import type { Draft } from '../world_tiles/gen/draft'
import { ownPasses, type Pass } from '../world_tiles/gen/generate'
import { columnOf, rowOf, waterDepth } from '../world_tiles/terrain'
import type { WorldGen } from '../world_tiles/world-gen'
import { eachTile, lay, lowestBase } from './lay'
import type { TileMap } from './map'
import { sizeOf } from './rows'

/** Lays a Map over a world, with its middle on a place or as near as the world's edges let it. */
export function stamp(map: TileMap, draft: Draft, at: string, blendTiles: number): void {
  const middle = draft.placeNamed(at)
  const { width, depth } = sizeOf(map)
  const footing = {
    left: clamp(columnOf(draft, middle) - (width >> 1), 0, draft.width - width),
    top: clamp(rowOf(draft, middle) - (depth >> 1), 0, draft.depth - depth),
    base: Math.max(draft.levels[middle] ?? 0, lowestBase(map, draft.biome)),
  }
  const floors = new Map<number, number>()
  eachTile(map, draft, footing, (tile, _, level) => floors.set(tile, level))
  draft.uproot((tile) => floors.has(tile))
  lay(map, draft, footing)
  blend(draft, floors, blendTiles)
}

/** The first pass that belongs to a third kit, and so can be run only in a simulation. */
export const foreignPassIn = ({ passes }: WorldGen) =>
  passes.find(({ pass }) => pass !== 'stamp' && !Object.hasOwn(ownPasses, pass))

/** Runs `stamp` passes where there is no simulation, as for a check or a preview. */
export const stamper =
  (maps: readonly TileMap[]) =>
  (pass: Pass, draft: Draft): void => {
    const laid = maps.find(({ id }) => id === pass.map)
    stamp(required(laid, 'such Map'), draft, textIn(pass, 'at') ?? '', Number(pass.blendTiles))
  }

/** Ring by ring outward, brings the dry land to within a step of the ring before. */
function blend(draft: Draft, floors: ReadonlyMap<number, number>, rings: number): void {
  const { stepLevels } = draft.biome
  const done = new Set(floors.keys())
  let ring = [...floors]
  for (let left = rings; left > 0 && ring.length > 0; left--) {
    const next: [number, number][] = []
    for (const [from, level] of ring) {
      draft.around(from, 1, (tile, squared) => {
        if (squared !== 1 || done.has(tile) || draft.walls?.[tile]) return
        done.add(tile)
        if (waterDepth(draft, tile) > 0) return
        const graded = clamp(draft.levels[tile] ?? 0, level - stepLevels, level + stepLevels)
        draft.setLevel(tile, graded)
        draft.waters[tile] = Math.min(draft.waters[tile] ?? 0, graded)
        next.push([tile, graded])
      })
    }
    ring = next
  }
}

/** Each `stamp` pass of some worlds. */
export const stampsIn = (gens: readonly WorldGen[]) =>
  gens.flatMap((gen) =>
    gen.passes
      .filter(({ pass }) => pass === 'stamp')
      .map((pass) => ({
        gen,
        map: textIn(pass, 'map') ?? '',
        site: `${gen.id}#passes/${textIn(pass, 'id')}`,
      })),
  )
