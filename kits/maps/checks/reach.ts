import type { Problem } from '#engine/base/diagnostic'
import { required } from '#engine/base/invariant'
import { canonicalJson } from '#engine/base/json'
import { archetype } from '#engine/kit/documents/entities'
import { gameManifest } from '#engine/kit/documents/manifests'
import { textIn } from '#engine/kit/place'
import { warning, type BakedContent } from '#engine/pack/kit-checks'
import { biome } from '../../world_tiles/biome'
import { generate } from '../../world_tiles/gen/generate'
import type { Spot } from '../../world_tiles/nav/lines'
import { isCliff } from '../../world_tiles/nav/ways'
import { startTile } from '../../world_tiles/start'
import { flawsOf, overSeeds } from '../../world_tiles/survey'
import { centreOf, tileAt, type Terrain } from '../../world_tiles/terrain'
import { worldGen } from '../../world_tiles/world-gen'
import { byId } from '../contents'
import { terrainOfMap } from '../lay'
import { map, type TileMap } from '../map'
import { doorstep, middleOf, spotsIn } from '../shapes'
import { foreignPassIn, stamper, stampsIn } from '../stamp'
import { Explorer, Region, type Door } from './explorer'

/** All that the survey reads of a game, as plain data, so that it is redone only when this changes. */
function factsOf(content: BakedContent) {
  const { rootSeed, world, player } = required(content.all(gameManifest)[0], 'manifest')
  const maps = content.all(map)
  const keys = maps.flatMap(({ doors }) => doors.flatMap(({ key }) => key ?? []))
  const isOfMap = ({ site }: { site: string }) =>
    /^map\..*#(entities\/[^/]+\/holds\/|doors\/)/.test(site) || !site.includes('#')
  const isInChest = (key: string) => maps.some((each) => each.entities.some((e) => e.holds[key]))
  const moves = content.picks('action', 'move_to').map(({ value }) => value)
  return {
    rootSeed,
    world,
    spawn: player?.spawn,
    maps,
    gens: content.all(worldGen),
    biomes: content.all(biome),
    /** Keys that only the entities of Maps can give. */
    hiddenKeys: keys.filter((key) => isInChest(key) && content.uses('Item', key).every(isOfMap)),
    /** Where `move_to` may set the player down. */
    leaps: moves.map((move) => `${textIn(move, 'at')} '${textIn(move, 'scene')}'`).join(' '),
    walkers: content
      .all(archetype)
      .flatMap(({ id, components }) => (components.some((c) => c.component === 'move') ? id : [])),
  }
}

type Facts = ReturnType<typeof factsOf>

function terrainsOf({ maps, gens, biomes }: Facts, seed: number): Terrain[] {
  const biomeOf = (of: { biome: string }) => required(byId(biomes).get(of.biome), of.biome)
  const stamped = new Set(stampsIn(gens).map((pass) => pass.map))
  return [
    ...gens.map((gen) => generate(gen, biomeOf(gen), seed, { runOther: stamper(maps) })),
    ...maps.filter(({ id }) => !stamped.has(id)).map((each) => terrainOfMap(each, biomeOf(each))),
  ]
}

function* blockedIn({ land, contents }: Region, { walkers }: Facts): Iterable<Problem> {
  const isOpen = ({ x, z }: Spot) => land.isWalkable(x, z)
  const tileOf = ({ x, z }: Spot) => tileAt(land.terrain, x, z)
  for (const { id, map: owner, rect, facing, to, arch } of contents.doors) {
    const site = `${owner}#doors/${id}`
    const step = doorstep(rect, facing)
    const isWalkedInto = to !== undefined && arch === undefined
    if (isWalkedInto && !spotsIn(rect).some(isOpen)) {
      const hint = 'Clear its tile. In a wide prop, give that prop a "facingDeg".'
      yield warning(`${site}/at`, 'map.blocked', `Nobody can walk into the door "${id}".`, hint)
    } else if (
      !isOpen(step) ||
      (isWalkedInto && isCliff(land.terrain, tileOf(step), tileOf(middleOf(rect))))
    ) {
      const message = `Nobody can stand on the ${facing} side of the door "${id}".`
      yield warning(`${site}/facing`, 'map.blocked', message, 'Clear that tile, or turn the door.')
    }
  }
  for (const { id, map: owner, arch, spot, stops } of contents.residents) {
    const site = `${owner}#entities/${id}`
    if (!walkers.includes(arch)) {
      const [message, hint] = [
        `"${id}" has a route, and ${arch} cannot walk.`,
        'Add the component "move".',
      ]
      if (stops.length > 0) yield warning(`${site}/route`, 'move.cannot_walk', message, hint)
      continue
    }
    if (!isOpen(spot))
      yield warning(`${site}/at`, 'map.blocked', `"${id}" starts where it cannot stand.`)
    for (const [index, stop] of stops.entries()) {
      const message = `"${id}" cannot stand at this stop.`
      if (!isOpen(stop)) yield warning(`${site}/route/${index}`, 'map.blocked', message)
    }
  }
}

/** What a player is meant to get to in a scene, with whether they can. */
function* sightsOf(region: Region, explorer: Explorer, maps: ReadonlyMap<string, TileMap>) {
  const { land, contents } = region
  const { terrain } = land
  // What stands in deep water or on a wall was never meant to be walked to.
  const isCutOff = (spot: Spot) => land.isWalkable(spot.x, spot.z) && !region.has(spot)
  for (const door of contents.doors) {
    const isUsed = door.to !== undefined && !explorer.isBefore(door)
    if (isUsed && isCutOff(doorstep(door.rect, door.facing)))
      yield [door.map, 'doors', 'door', door.id]
  }
  for (const { id, map: owner, spot } of contents.residents) {
    if (isCutOff(spot) && !region.isAtHand(spot)) yield [owner, 'entities', 'entity', id]
  }
  for (const { map: owner } of terrain.stamps) {
    for (const { id } of maps.get(owner)?.places ?? []) {
      if (isCutOff(centreOf(terrain, terrain.places.get(id) ?? 0)))
        yield [owner, 'places', 'place', id]
    }
  }
  for (const { id, map: owner, rect, for: tag } of contents.areas) {
    const isMissed = tag === undefined && !spotsIn(rect).some((spot) => region.has(spot))
    if (isMissed) yield [owner, 'areas', 'area', id]
  }
}

/** Sets out from the start, and from wherever `move_to` names. */
function* setOut(regions: ReadonlyMap<string, Region>, { world = '', spawn, leaps }: Facts) {
  const hasSpawn = ({ land }: Region) => spawn !== undefined && land.terrain.places.has(spawn)
  const first = regions.get(world)
  const home = first && hasSpawn(first) ? first : ([...regions.values()].find(hasSpawn) ?? first)
  for (const region of regions.values()) {
    const { terrain } = region.land
    const isLeapt = (name: string) => leaps.includes(`'${name}'`)
    const places = [...terrain.places].filter(([name]) => isLeapt(name)).map(([, tile]) => tile)
    if (region === home) places.push(startTile(terrain, spawn))
    else if (isLeapt(terrain.id)) places.push(startTile(terrain, undefined))
    for (const tile of places) region.enterAt(centreOf(terrain, tile))
    for (const { id, spot } of region.contents.residents) if (isLeapt(id)) region.enterAt(spot)
  }
  if (!home?.land.terrain.id.startsWith(map.prefix)) return
  const { terrain } = home.land
  const { x, z } = centreOf(terrain, startTile(terrain, spawn))
  const site = hasSpawn(home) ? `${terrain.id}#places/${spawn}/at` : `${terrain.id}#id`
  if (home.land.isWalkable(x, z)) return
  yield warning(
    site,
    'world.bad_start',
    'The player starts where nobody can stand.',
    'Start on open land.',
  )
}

function* survey(facts: Facts, seed: number): Iterable<Problem> {
  const maps = byId(facts.maps)
  const terrains = terrainsOf(facts, seed)
  const regions = new Map(terrains.map((terrain) => [terrain.id, new Region(terrain, maps)]))
  const home = stampsIn(facts.gens).find(({ gen }) => gen.id === facts.world)?.gen
  const stamped = terrains.find(({ id }) => id === home?.id)
  if (home && stamped) yield* flawsOf(home, stamped, seed, facts.spawn)
  for (const region of regions.values()) yield* blockedIn(region, facts)
  const [badStart] = setOut(regions, facts)
  if (badStart) return yield badStart

  const explorer = new Explorer(regions, (key) => !facts.hiddenKeys.includes(key))
  const forced = new Set<Door>()
  for (let [door] = explorer.explore(forced); door; [door] = explorer.explore(forced)) {
    const message = `The door "${door.id}" needs ${door.key}, which cannot be got to before it.`
    const site = `${door.map}#doors/${door.id}/key`
    yield warning(site, 'map.out_of_reach', message, 'Put the key on this side of the door.')
    forced.add(door)
  }
  for (const [scene, region] of regions) {
    if (!region.isEntered && maps.has(scene)) {
      const hint = 'Give a door in another scene a "to" that names one of its doors.'
      yield warning(`${scene}#id`, 'map.out_of_reach', `No way leads to ${scene}.`, hint)
    }
    if (!region.isEntered) continue
    const when = maps.has(scene) ? 'The' : `With seed ${seed}, the`
    for (const [owner, list, noun, id] of sightsOf(region, explorer, maps)) {
      const message = `${when} player cannot get to the ${noun} "${id}".`
      const hint = 'See that no wall, cliff, prop or deep water cuts it off.'
      yield warning(`${owner}#${list}/${id}/at`, 'map.out_of_reach', message, hint)
    }
  }
}

/** What is in a Map and can never be got to, walking from the start through every door. */
export function reachWarnings(content: BakedContent): Problem[] {
  if (content.all(map).length === 0 || content.all(worldGen).some(foreignPassIn)) return []
  const facts = factsOf(content)
  return content.remember(`maps ${canonicalJson(facts)}`, () =>
    facts.gens.length === 0
      ? [...survey(facts, facts.rootSeed)]
      : overSeeds(facts.rootSeed, (seed) => survey(facts, seed)),
  )
}
