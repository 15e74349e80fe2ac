import { clamp } from '#engine/base/maths'
import { DEEPEST_WATER, HIGHEST_WALL } from '#kits/maps/map'
import type { Biome } from '#kits/world_tiles/biome'

// What the editor guesses of a Biome, from how its grounds look.

const PATTERNS = {
  turf: ['tufts'],
  bed: ['grain'],
  floor: ['planks', 'flagstones'],
  wall: ['cracks', 'plain', 'flagstones'],
}

/** The grounds that suit a use, best first. With none, it is the Biome's first. */
export function groundsFor({ grounds }: Biome, use: keyof typeof PATTERNS): string[] {
  const apt = PATTERNS[use].flatMap((wanted) =>
    grounds.filter(({ look }) => look?.pattern === wanted),
  )
  return (apt.length > 0 ? apt : grounds.slice(0, 1)).map(({ id }) => id)
}

/** In levels: a wall as tall as a body, and one that hides nothing behind it. */
export function wallLevels({ levelHeightM }: Biome): { high: number; low: number } {
  const levels = (heightM: number) => clamp(Math.round(heightM / levelHeightM), 1, HIGHEST_WALL)
  return { high: levels(1.75), low: levels(0.7) }
}

export const deepLevels = ({ water }: Biome): number =>
  clamp(water.wadeLevels + 1, 3, DEEPEST_WATER)
