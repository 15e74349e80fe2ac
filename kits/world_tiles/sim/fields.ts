import { hypot } from '#engine/base/maths'
import { NOBODY } from '#engine/expr/value'
import type { Sim } from '#engine/sim/sim'
import { scalarField, type ScalarField, type VectorField } from '#engine/surface/fields'
import type { Land } from '../land'
import { stepsToward } from '../nav/paths'
import { columnOf, NO_TILE, rowOf, tileAt, VOID, type Terrain } from '../terrain'
import type { World } from './world'

/** A field that has a value wherever there is a tile. */
export const tileField = (
  terrain: Terrain,
  [min, max]: readonly [number, number],
  valueAt: (x: number, z: number) => number | undefined,
): ScalarField =>
  scalarField(min, max, (x, z) => {
    const tile = tileAt(terrain, x, z)
    return tile === NO_TILE || terrain.walls?.[tile] === VOID ? undefined : valueAt(x, z)
  })

/** Every footing that a Biome has, water among them. */
export const footingsOf = ({ biome }: Terrain) =>
  [biome.water, ...biome.grounds].map(({ walk }) => walk)

function height(land: Land): ScalarField {
  const { levels, biome } = land.terrain
  let [lowest, highest] = [Infinity, 0]
  for (const level of levels) {
    lowest = Math.min(lowest, level)
    highest = Math.max(highest, level)
  }
  const range = [lowest * biome.levelHeightM, highest * biome.levelHeightM] as const
  return tileField(land.terrain, range, (x, z) => land.heightAt(x, z))
}

function walkability(land: Land): ScalarField {
  const fastest = Math.max(...footingsOf(land.terrain).map(({ speedMul }) => speedMul))
  return tileField(land.terrain, [0, fastest], (x, z) =>
    land.isWalkable(x, z) ? land.footingAt(x, z).speedMul : 0,
  )
}

/** Paths are followed out from the player over this many tiles, which is more than a picture holds. */
const FLOW_TILES = 8_000

export function worldFields(sim: Sim, world: World) {
  let flow: { key: string; steps: ReadonlyMap<number, number> } | undefined

  function pathFlow(): VectorField {
    const { land } = world
    const { terrain } = land
    const { entities, player } = sim
    const goal =
      player === NOBODY ? NO_TILE : tileAt(terrain, entities.x.get(player), entities.z.get(player))
    const key = `${land.revision} ${goal}`
    if (flow?.key !== key) flow = { key, steps: stepsToward(land, goal, FLOW_TILES) }
    const { steps } = flow
    return {
      type: 'vector',
      at(x, z) {
        const tile = tileAt(terrain, x, z)
        const next = steps.get(tile)
        if (next === undefined) return undefined
        const east = columnOf(terrain, next) - columnOf(terrain, tile)
        const south = rowOf(terrain, next) - rowOf(terrain, tile)
        return [east / hypot(east, south), south / hypot(east, south)]
      },
    }
  }

  return {
    height: () => height(world.land),
    walkability: () => walkability(world.land),
    path_flow: pathFlow,
  }
}
