import type { Problem } from '#engine/base/diagnostic'
import { Halt } from '#engine/base/failure'
import { textIn } from '#engine/kit/place'
import { error, warning } from '#engine/pack/kit-checks'
import { Land } from './land'
import { nearestProp } from './nav/paths'
import { canStand, reachable } from './nav/ways'
import { startTile } from './start'
import { centreOf, NO_PROP, waterDepth, type Terrain } from './terrain'
import type { WorldGen } from './world-gen'

/** L1 makes the game's own world, and those of the seeds that follow it. */
const SEEDS_TRIED = 4

/** What a survey finds on any of the first few seeds, once for each site. */
export function overSeeds(
  rootSeed: number,
  survey: (seed: number) => Iterable<Problem>,
): Problem[] {
  const found = new Map<string, Problem>()
  const note = (problem: Problem) => found.has(problem.site) || found.set(problem.site, problem)
  for (let tried = 0; tried < SEEDS_TRIED; tried++) {
    try {
      for (const flaw of survey((rootSeed + tried) >>> 0)) note(flaw)
    } catch (halt) {
      if (!(halt instanceof Halt)) throw halt
      note((tried === 0 ? error : warning)(halt.site, halt.code, halt.message, halt.hint))
    }
  }
  return [...found.values()]
}

/** What would keep a player from playing one world: a wet start, or things that they cannot reach. */
export function* flawsOf(
  gen: WorldGen,
  terrain: Terrain,
  seed: number,
  spawn: string | undefined,
): Generator<Problem> {
  const siteOf = (key: string, name: string | undefined) => {
    const pass = gen.passes.find((entry) => name !== undefined && entry[key] === name)
    return pass ? `${gen.id}#passes/${textIn(pass, 'id')}` : `${gen.id}#id`
  }
  const land = new Land(terrain)
  const start = startTile(terrain, spawn)
  if (waterDepth(terrain, start) > 0 || land.blocked[start]) {
    const where = land.blocked[start] ? 'inside a prop' : 'in water'
    const message = `With seed ${seed}, the player starts ${where}.`
    yield warning(siteOf('place', spawn), 'world.bad_start', message, 'Start on dry land.')
    return
  }

  const cutOff = (site: string, what: string) =>
    warning(
      site,
      'world.out_of_reach',
      `With seed ${seed}, the player cannot walk to ${what}.`,
      'Add "reachableFrom" to its "where", or lay a trail to it.',
    )
  const reached = reachable(terrain, terrain.ways, land.blocked, start)
  // What was put in deep water was never meant to be walked to.
  const isCutOff = (tile: number) => canStand(terrain, tile) && !reached[tile]
  for (const [name, tile] of terrain.places) {
    const isOfPass = gen.passes.some(({ place }) => place === name)
    if (isOfPass && isCutOff(tile)) yield cutOff(siteOf('place', name), `the place "${name}"`)
  }
  for (const { arch, tile, pass } of terrain.spawns) {
    if (isCutOff(tile)) yield cutOff(siteOf('id', pass), `one ${arch}`)
  }
  for (const { id, take } of terrain.biome.props) {
    const isScattered = gen.passes.some(({ prop }) => prop === id)
    if (take && isScattered && nearestProp(land, id, centreOf(terrain, start)) === NO_PROP) {
      yield cutOff(siteOf('prop', id), `any "${id}"`)
    }
  }
}
