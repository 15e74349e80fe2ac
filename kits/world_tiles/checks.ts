import type { Problem } from '#engine/base/diagnostic'
import { Halt } from '#engine/base/failure'
import { canonicalJson } from '#engine/base/json'
import { gameManifest } from '#engine/kit/documents/manifests'
import { textIn } from '#engine/kit/place'
import { defineChecks, error, warning } from '#engine/pack/kit-checks'
import { biome, type Biome } from './biome'
import { generate, ownPasses } from './gen/generate'
import kit from './kit'
import { flawsOf } from './survey'
import { worldGen, type WorldGen } from './world-gen'

/** L1 makes the game's own world, and those of the seeds that follow it. */
const SEEDS_TRIED = 4

function surveyed(gen: WorldGen, made: Biome, rootSeed: number, spawn?: string): Problem[] {
  const found = new Map<string, Problem>()
  const note = (problem: Problem) => found.has(problem.site) || found.set(problem.site, problem)
  for (let tried = 0; tried < SEEDS_TRIED; tried++) {
    const seed = (rootSeed + tried) >>> 0
    try {
      for (const flaw of flawsOf(gen, generate(gen, made, seed), seed, spawn)) note(flaw)
    } catch (halt) {
      if (!(halt instanceof Halt)) throw halt
      note((tried === 0 ? error : warning)(halt.site, halt.code, halt.message, halt.hint))
    }
  }
  return [...found.values()]
}

export default defineChecks({
  kit,
  codes: {
    'world.none': {
      meaning: 'The game has the tile world kit, and no world to start in.',
      mend: 'Add a WorldGen or, if there are several, name one as `world` in the manifest.',
    },
    'world.no_room': {
      meaning: 'A pass found too few tiles for what it must place, on every try at the world.',
      mend: 'Loosen its `where`, or ask for less.',
    },
    'world.not_in_biome': {
      meaning: "A pass names a ground or a prop of another Biome than its world's.",
      mend: 'Add it to this Biome, or name one that is there.',
    },
    'world.place_too_late': {
      meaning: 'A pass needs a place that no earlier pass of its world names.',
      mend: 'Move it below the pass that names the place, or list that pass in its `after`.',
    },
    'world.no_such_place': {
      meaning: 'The world that the player is in has no place of this name.',
      mend: 'Add a `place` pass to that world, or name one of its places.',
    },
    'world.bad_start': {
      meaning: 'On some seed the player starts in water, or inside a prop.',
      mend: 'Start at a place whose `where` is dry, and name it before any pass floods it.',
    },
    'world.out_of_reach': {
      meaning:
        'On some seed the player cannot walk to a place, to a spawned entity, or to any prop of a kind that can be taken from.',
      mend: 'Give its pass `reachableFrom` in its `where`, or lay a `trail` to it.',
    },
  },

  *L0(content) {
    const [manifest] = content.all(gameManifest)
    if (!manifest || manifest.world !== undefined || content.names.in('WorldGen').size > 0) return
    const message = `${kit.id} needs a world, and the game has no WorldGen.`
    yield error(`${manifest.id}#id`, 'world.none', message, 'Add a WorldGen and its Biome.')
  },

  *L1(content) {
    const [manifest] = content.all(gameManifest)
    const gen = content.get(worldGen, manifest?.world)
    const made = content.get(biome, gen?.biome)
    if (!manifest || !gen || !made) return
    // The passes of other kits come with a simulation, and a playtest is what tries those.
    if (!gen.passes.every(({ pass }) => Object.hasOwn(ownPasses, pass))) return
    const given = [gen, made, manifest.rootSeed, manifest.player?.spawn] as const
    yield* content.remember(canonicalJson(given), () => surveyed(...given))
  },

  ways: (content) =>
    content.picks('pass', 'spawns').map(({ site, value }) => ({
      site,
      what: `The pass ${textIn(value, 'id')}`,
      needs: [],
      gives: value.count === 0 ? [] : [textIn(value, 'arch') ?? ''],
    })),
})
