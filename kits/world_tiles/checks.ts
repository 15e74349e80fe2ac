import { canonicalJson } from '#engine/base/json'
import { gameManifest } from '#engine/kit/documents/manifests'
import { textIn } from '#engine/kit/place'
import { defineChecks, error } from '#engine/pack/kit-checks'
import { biome } from './biome'
import { generate, ownPasses } from './gen/generate'
import kit from './kit'
import { flawsOf, overSeeds } from './survey'
import { worldGen } from './world-gen'

export default defineChecks({
  kit,
  codes: {
    'world.none': {
      meaning: 'The game has the tile world kit, and no world to start in.',
      mend: 'Add a WorldGen or a Map or, if there are several, name one as `world` in the manifest.',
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
    'world.no_such_scene': {
      meaning: 'Something needs a scene, and names a Map that is stamped on a generated world.',
      mend: 'Name that world, or take the `stamp` pass out.',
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
    if (!manifest || manifest.world !== undefined || content.names.in('scene').size > 0) return
    const message = `${kit.id} needs a world, and the game has none.`
    yield error(
      `${manifest.id}#id`,
      'world.none',
      message,
      'Add a WorldGen or a Map, and its Biome.',
    )
  },

  *L1(content) {
    const [manifest] = content.all(gameManifest)
    const gen = content.get(worldGen, manifest?.world)
    const made = content.get(biome, gen?.biome)
    if (!manifest || !gen || !made) return
    // A world with the passes of another kit is for that kit to survey.
    if (!gen.passes.every(({ pass }) => Object.hasOwn(ownPasses, pass))) return
    const { rootSeed, player } = manifest
    yield* content.remember(canonicalJson([gen, made, rootSeed, player?.spawn]), () =>
      overSeeds(rootSeed, (seed) => flawsOf(gen, generate(gen, made, seed), seed, player?.spawn)),
    )
  },

  ways: (content) =>
    content.picks('pass', 'spawns').map(({ site, value }) => ({
      site,
      what: `The pass ${textIn(value, 'id')}`,
      needs: [],
      gives: value.count === 0 ? [] : [textIn(value, 'arch') ?? ''],
    })),
})
