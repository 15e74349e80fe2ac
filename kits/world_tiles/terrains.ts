import { canonicalJson } from '#engine/base/json'
import type { Biome } from './biome'
import { generate, type GenerateOptions } from './gen/generate'
import type { Terrain } from './terrain'
import type { WorldGen } from './world-gen'

/** Enough for a game's scenes, and for the two sides of a comparison. */
const MOST_KEPT = 8

const kept = new Map<string, Terrain>()

/**
 * `generate`, remembered. The key is the documents' text, so every simulation of one seed shares a
 * world, and so does the next build of the game after an edit to anything else.
 */
export function terrainOf(
  gen: WorldGen,
  biome: Biome,
  seed: number,
  options?: GenerateOptions,
): Terrain {
  const key = canonicalJson([gen, biome, seed, ...(options?.reads ?? [])])
  const terrain = kept.get(key) ?? generate(gen, biome, seed, options)
  kept.delete(key)
  kept.set(key, terrain)
  const [oldest] = kept.keys()
  if (oldest !== undefined && kept.size > MOST_KEPT) kept.delete(oldest)
  return terrain
}
