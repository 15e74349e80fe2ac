import { describe, expect, test } from 'vitest'
import { act, addVar, arch, vars } from '../../core/shorthand'
import { boot, firstDrift, gameOf, play, reloaded } from '../../rig'
import { EAST_SEA, hero, heroWith, ledge, meadow, ring } from '../../world_tiles/shorthand'

const SETTING = heroWith('kit.maps')
const THINGS = [
  ...hero([{ component: 'move' }]),
  vars({ errands: 0 }),
  { kind: 'Item', id: 'item.key' },
  arch('fire'),
]

const read = (sim, src) => sim.look(src).of(sim.player)
const standing = (sim) => ['player.scene', 'player.x', 'player.z'].map((src) => read(sim, src))

/** A game in which the player has done something, and stands at a point. */
function savedAt(documents, x, z, { scene, setting = SETTING } = {}) {
  const sim = boot([...documents, ...THINGS], setting)
  sim.stage(act('give', { target: 'player', item: 'item.key', count: 2 }))
  sim.stage(addVar('errands', 3))
  sim.entities.scene.set(sim.player, scene ?? sim.scene.value)
  sim.scene.value = scene ?? sim.scene.value
  sim.entities.place(sim.player, { ...sim.entities.pos(sim.player), x, z })
  return sim
}

function updated(saved, documents, setting = SETTING) {
  const game = gameOf([...documents, ...THINGS], setting)
  const { sim } = reloaded(saved, game)
  expect(game.bundle.manifest.worldStamp).not.toBe(saved.save().worldStamp)
  expect([read(sim, "holds(player, 'item.key')"), sim.vars().errands]).toEqual([2, 3])
  expect(read(sim, 'walkable(player.pos)')).toBe(true)
  expect(firstDrift(sim, [sim.frame, sim.frame])).toBeUndefined()
  return sim
}

describe('after an update to a generated world, the player', () => {
  test('stays where it is still safe, on the ground as it now is', () => {
    const saved = savedAt(meadow(), 10.25, 3.75)
    const sim = updated(saved, meadow([ledge(1)]))
    expect(standing(sim)).toEqual(['gen.test', 10.25, 3.75])
    expect(read(sim, 'player.y')).toBeGreaterThan(read(saved, 'player.y'))
  })

  test('is brought out of a new sea, with the fire that they built', () => {
    const saved = savedAt(meadow(), 31.5, 10.5)
    saved.stage(act('spawn', { arch: 'arch.fire', id: 'fire', at: 'vec(31.5, 0, 20.5)' }))
    const sim = updated(saved, meadow([EAST_SEA]))
    expect(standing(sim)).toEqual(['gen.test', 28.5, 10.5])
    expect(read(sim, "walkable(entity('fire').pos)")).toBe(true)
  })

  test('is brought down from a new cliff that has no way off it', () => {
    const sim = updated(savedAt(meadow(), 10.5, 3.5), meadow([ledge(4)]))
    expect(standing(sim)).toEqual(['gen.test', 10.5, 9.5])
  })

  test('is brought out of a new prop', () => {
    const documents = meadow([ring('post', 5)])
    const { x, z } = boot([...documents, ...THINGS], SETTING).subject('prop:post').pos
    expect(standing(updated(savedAt(meadow(), x, z), documents))).not.toEqual(['gen.test', x, z])
  })

  test('is brought inside a world that has shrunk', () => {
    const [gen, biome] = meadow()
    const sim = updated(savedAt(meadow(), 30.5, 30.5), [{ ...gen, sizeTiles: [16, 16] }, biome])
    expect(standing(sim)).toEqual(['gen.test', 15.5, 15.5])
  })

  test('leaves afloat what was afloat', () => {
    const saved = savedAt(meadow([EAST_SEA]), 10.5, 20.5)
    saved.stage(act('spawn', { arch: 'arch.fire', id: 'buoy', at: 'vec(31.5, 0, 20.5)' }))
    expect(read(updated(saved, meadow([EAST_SEA, ledge(1)])), "entity('buoy').x")).toBe(31.5)
  })
})

describe('after an edit to a Map, the player', () => {
  const [, biome] = meadow()
  const setting = { manifest: { ...SETTING.manifest, world: 'map.yard' } }
  const map = (id, row, fields) => ({
    kind: 'Map',
    id,
    biome: biome.id,
    legend: { '.': {}, '#': { wall: 4 }, o: { prop: 'post' } },
    tiles: [row],
    ...fields,
  })
  const yard = map('map.yard', '....', { places: [{ id: 'middle', at: [0, 0] }] })
  const cellar = (row) =>
    map('map.cellar', row, { doors: [{ id: 'up', at: [0, 0], facing: 'east' }] })
  const after = (...maps) => {
    const saved = savedAt([biome, yard, cellar('........')], 6.5, 0.5, {
      scene: 'map.cellar',
      setting,
    })
    return standing(play(updated(saved, [biome, yard, ...maps], setting), 5))
  }

  test.each([
    ['stays if the way to the door is open', '.......#', 6.5],
    ['is brought out of a new wall', '......##', 5.5],
    ['is let out from behind a new wall', '....#...', 3.5],
    ['is let out from behind a new prop', '...o....', 2.5],
    ['is brought into a room that has shrunk', '....', 3.5],
  ])('%s', (_, row, x) => {
    expect(after(cellar(row))).toEqual(['map.cellar', x, 0.5])
  })

  test('is brought to the first scene if theirs is gone', () => {
    expect(after()).toEqual(['map.yard', 3.5, 0.5])
  })
})

test('with the world as it was, a load moves nobody, wherever they are', () => {
  const saved = savedAt(meadow([EAST_SEA]), 31.5, 10.5)
  expect(reloaded(saved).sim.hash()).toBe(saved.hash())
})
