import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, at, ruleSet, tell } from '../../core/shorthand'
import { boot, firstDrift, gameOf, play, reloaded, told } from '../../rig'
import { read } from '../../use/shorthand'
import { worldLayer } from '../../world_tiles/layer'
import { BIOME, estate, startingIn } from '../shorthand'

const IN_YARD = startingIn('map.yard')
const CHEST = { id: 'chest', arch: 'arch.chest', at: [1, 5] }
const yard = (...rules) =>
  boot([...estate({ yard: { entities: [CHEST] } }), ruleSet(rules)], IN_YARD)
const idle = (ticks) => Array.from({ length: ticks }, () => NO_INPUT)

test("a place brings its scene, and tile() gives the middle of a point's tile", () => {
  const sim = yard()
  expect(read(sim, 'tile(vec(2.9, 7, 0.1))')).toMatchObject({ x: 2.5, y: 0, z: 0.5 })
  expect(read(sim, "walkable(tile(place('hearth') - vec(0.6, 0, 0)))")).toBe(false)
  expect(read(sim, 'walkable(vec(0.9, 0, 2.5))')).toBe(true)
})

test('game.aim is the pointer, or else along the stick, or else ahead', () => {
  const sim = yard()
  expect(read(play(sim, 1, { point: [1, 2] }), 'game.aim')).toMatchObject({ x: 1, z: 2 })
  expect(read(play(sim, 1, { aim: [0, -0.5] }), 'game.aim.z < player.z - 1')).toBe(true)
  expect(read(play(sim, 20, { move: [-1, 0] }), 'game.aim.x < player.x - 1')).toBe(true)
})

const PAVE = act('set_ground', { at: "place('start')", ground: 'mud', radiusM: 1 })

test('set_ground changes footing and the picture, and a snapshot takes it back', () => {
  const sim = yard(at(1, PAVE))
  const shown = () => sim.surface().layer(worldLayer).terrain
  const [before, made] = [sim.snapshot(), shown()]
  play(sim, 2, { move: [1, 0] })
  expect(read(sim, 'player.move.speedMps')).toBeCloseTo(1.75)
  expect([...shown().grounds].filter(Boolean)).toHaveLength(5)
  expect(shown()).toBe(play(sim, 1).surface().layer(worldLayer).terrain)
  sim.restore(before)
  expect([read(sim, 'player.ground'), shown()]).toEqual(['grass', made])
  expect(
    firstDrift(
      sim,
      idle(5).map((frame) => ({ ...frame, move: [1, 0] })),
    ),
  ).toBeUndefined()
})

test('a save drops laid ground that the Biome has lost', () => {
  const sim = play(yard(at(1, PAVE)), 2)
  const plain = { legend: { '.': {}, '#': { wall: 1 }, H: {} } }
  const documents = estate({ yard: plain, hall: plain, vault: plain })
  const game = gameOf(documents.with(0, { ...BIOME, grounds: [{ id: 'grass' }] }), IN_YARD)
  expect(reloaded(sim, game).dropped.join()).toContain('ground that was laid')
})

const SLIDE = act('move_to', { target: "entity('chest')", at: 'vec(3.5, 0, 5.5)', overSec: 0.5 })

test('move_to with overSec glides evenly, then arrives', () => {
  const sim = yard(at(1, SLIDE), { on: 'move.arrived', do: [tell('{self.x}')] })
  expect(read(play(sim, 16), "entity('chest').x")).toBeCloseTo(2.5)
  expect(told(sim, 30)).toEqual(['31 3.5'])
  expect(firstDrift(yard(at(1, SLIDE)), idle(40))).toBeUndefined()
})

test('a glide holds a walker, and a later move_to ends it', () => {
  const lift = { ...SLIDE, target: 'player' }
  const sim = yard(
    at(1, lift),
    at(10, act('move_to', { target: 'player', at: 'vec(7.5, 0, 5.5)' })),
  )
  expect(read(play(play(sim, 1), 8, { move: [0, 1] }), 'player.z')).toBe(5.5)
  expect(read(play(play(sim, 1), 5, { move: [0, 1] }), 'player.x == 7.5 and player.z > 5.5')).toBe(
    true,
  )
})
