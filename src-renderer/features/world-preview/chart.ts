import { Halt } from '#engine/base/failure'
import type { TileMap } from '#kits/maps/map'
import { foreignPassIn, stamper } from '#kits/maps/stamp'
import type { Biome } from '#kits/world_tiles/biome'
import type { Draft } from '#kits/world_tiles/gen/draft'
import { generate } from '#kits/world_tiles/gen/generate'
import type { Grid, Spawn } from '#kits/world_tiles/terrain'
import type { WorldGen } from '#kits/world_tiles/world-gen'

export interface ChartRequest {
  readonly gen: WorldGen
  readonly biome: Biome
  /** Those that its passes stamp. */
  readonly maps: readonly TileMap[]
  readonly seed: number
  /** The id of the last pass to show. */
  readonly pass: string | undefined
}

/** A world as it stood after one pass. */
export interface Chart extends Grid {
  /** For each tile, the kind of prop on it, or -1. */
  readonly propKinds: Int16Array
  readonly propCount: number
  readonly places: ReadonlyMap<string, number>
  readonly spawns: readonly Spawn[]
}

export interface Charted {
  readonly seed: number
  /** Absent if no pass got done. If a pass failed first, it is the world that it failed in. */
  readonly chart: Chart | undefined
  /** The same world one pass earlier. */
  readonly before: Chart | undefined
  readonly tries: number
  readonly failure: string | undefined
}

function chartOf(draft: Draft): Chart {
  const { width, depth, biome, props } = draft
  return {
    width,
    depth,
    biome,
    levels: draft.levels.slice(),
    waters: draft.waters.slice(),
    grounds: draft.grounds.slice(),
    propKinds: Int16Array.from(draft.propAt, (prop) => props[prop]?.kind ?? -1),
    propCount: props.length,
    places: new Map(draft.places),
    spawns: [...draft.spawns],
  }
}

/** Every pass is run, since a late one may have the world begun again with other random numbers. */
export function chart({ gen, biome, maps, seed, pass }: ChartRequest): Charted {
  const foreign = foreignPassIn(gen)
  if (foreign) {
    const failure = `The pass "${foreign.pass}" is run only in play, so this world has no map.`
    return { seed, chart: undefined, before: undefined, tries: 0, failure }
  }
  let [shown, before]: (Chart | undefined)[] = []
  let latest: Draft | undefined
  let tries = 0
  let failure: string | undefined
  try {
    generate(gen, biome, seed, {
      runOther: stamper(maps),
      beforePass({ id }, draft) {
        if (draft !== latest)
          [latest, shown, before, tries] = [draft, undefined, undefined, tries + 1]
        if (id === pass) before = chartOf(draft)
      },
      afterPass({ id }, draft) {
        if (id === pass) shown = chartOf(draft)
      },
    })
  } catch (halt) {
    if (!(halt instanceof Halt)) throw halt
    failure = halt.message
  }
  return { seed, chart: shown ?? (latest && chartOf(latest)), before, tries, failure }
}
