import type { Surface } from '#engine/surface/surface'
import { tableau } from '#engine/surface/tableau'
import type { Game } from '#engine/sim/game'
import { terrainOfMap } from '#kits/maps/lay'
import type { TileMap } from '#kits/maps/map'
import {
  AT_ORIGIN,
  DEGREES_OF,
  DOOR_PREFIX,
  doorRect,
  facingOf,
  middleOf,
  spotOf,
} from '#kits/maps/shapes'
import type { Biome } from '#kits/world_tiles/biome'
import { worldLayer } from '#kits/world_tiles/layer'
import type { Spot } from '#kits/world_tiles/nav/lines'
import {
  groundY,
  NO_TILE,
  tileAt,
  waterDepth,
  waterY,
  type Terrain,
} from '#kits/world_tiles/terrain'

const MORNING = 11

/** The height of what is seen on top at a point: the ground, a wall or water. */
export function topAt(terrain: Terrain, { x, z }: Spot): number | undefined {
  const tile = tileAt(terrain, x, z)
  if (tile === NO_TILE) return undefined
  const isWet = waterDepth(terrain, tile) > 0
  return isWet ? waterY(terrain.biome, terrain.waters[tile] ?? 0) : groundY(terrain, tile)
}

/** A Map as a new game would have it before any rule had run, in full light. */
export function surfaceOf(map: TileMap, biome: Biome, game: Game): Surface {
  const terrain = terrainOfMap(map, biome)
  const standing = (id: string, arch: string, { x, z }: Spot, facingDeg: number) => {
    const y = groundY(terrain, tileAt(terrain, x, z))
    return { id, arch, x, y, z, facing: facingOf(facingDeg) }
  }
  const { player } = game.manifest
  const start = map.places.find(({ id }) => id === player?.spawn)
  const cast = [
    ...map.entities.map(({ id, arch, at, facingDeg }) =>
      standing(id, arch, spotOf(at, AT_ORIGIN), facingDeg),
    ),
    ...map.doors.flatMap((door) => {
      const middle = middleOf(doorRect(door, AT_ORIGIN))
      return door.arch
        ? standing(DOOR_PREFIX + door.id, door.arch, middle, DEGREES_OF[door.facing])
        : []
    }),
    ...(player && start ? [standing('player', player.arch, spotOf(start.at, AT_ORIGIN), 90)] : []),
  ]
  const stagesLeft = terrain.props.kind.map((kind) => biome.props[kind]?.stages ?? 1)
  const daylight = { hour: MORNING, nightfall: 0, indoors: map.interior !== undefined }
  const data = { terrain, stagesLeft, revision: 0 }
  return tableau(game, { scene: map.id, daylight, layer: worldLayer, data }, cast)
}
