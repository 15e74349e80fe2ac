import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, arch, at, ruleSet, spawn, tell } from '../../core/shorthand'
import { boot, firstDrift, play, told } from '../../rig'

const PROPS = [
  { id: 'bush', cover: 0.8, radiusM: 0.45 },
  { id: 'stone', blocksBody: true, radiusM: 0.5, heightM: 3 },
]

/** An owl that looks west, at a player who stands so many metres off. */
function scene({ apartM = 6, facing = Math.PI, hour = 12, noise = 1, prop, rules = [] }) {
  const passes = prop ? [{ pass: 'scatter', id: 'one', prop, count: 1 }] : []
  const sim = boot(
    [
      { kind: 'WorldGen', id: 'gen.flat', sizeTiles: [64, 64], biome: 'biome.flat', passes },
      { kind: 'Biome', id: 'biome.flat', grounds: [{ id: 'turf', walk: { noise } }], props: PROPS },
      { kind: 'Clock', id: 'clock.still', startHour: hour, minutesPerSec: 0 },
      { kind: 'InputMap', id: 'input.test', actions: [{ id: 'run' }, { id: 'creep' }] },
      arch('hero', {
        components: [
          { component: 'move', speedMps: 1, runWith: 'run', sneakWith: 'creep' },
          { component: 'noticeable' },
          { component: 'lamp' },
        ],
      }),
      arch('owl', { components: [{ component: 'move' }, { component: 'perception' }] }),
      ruleSet([
        ...['stirred', 'noticed', 'forgot'].map((what) => ({
          on: `perception.${what}`,
          do: [tell(what)],
        })),
        ...rules,
      ]),
    ],
    {
      manifest: {
        kits: ['kit.perception', 'kit.clock', 'kit.light_carried'],
        player: { arch: 'arch.hero' },
      },
    },
  )
  const { x, z } = prop ? sim.subject(`prop:${prop}`).pos : { x: 32, z: 32 }
  const heroX = prop === 'stone' ? x - 2 : x
  sim.stage(act('move_to', { target: 'player', at: `vec(${heroX}, 0, ${z})` }))
  sim.stage(spawn('owl', { at: `player.pos + vec(${apartM}, 0, 0)`, facing }))
  return sim
}

const owl = (sim, member) => sim.look(`entity('owl.0').${member}`).of(0)
const sees = (setting) => owl(play(scene(setting), 1), 'perception.sees')

test.each([
  ['in the cone by day', {}, true],
  ['beyond its range', { apartM: 10.5 }, false],
  ['behind it', { facing: 0, apartM: 2 }, false],
  ['just outside the cone', { facing: Math.PI - 0.9 }, false],
  ['behind a stone', { prop: 'stone' }, false],
  ['in a bush', { prop: 'bush', apartM: 2.5 }, false],
  ['in a bush under its nose', { prop: 'bush', apartM: 1 }, true],
  ['in the dark', { hour: 0 }, false],
  ['near it in the dark', { hour: 0, apartM: 2.5 }, true],
])('a watcher and a player %s', (_, setting, expected) => {
  expect(sees(setting)).toBe(expected)
})

test('a lit lamp undoes both darkness and cover', () => {
  const sim = scene({ hour: 0, prop: 'bush', apartM: 9 })
  sim.step({ ...NO_INPUT, commands: [{ command: 'toggle_lamp' }] })
  expect(owl(sim, 'perception.sees')).toBe(true)
})

test.each([
  ['standing', 1, {}, false],
  ['walking', 1, { move: [0, 1] }, true],
  ['sneaking', 1, { move: [0, 1], down: ['creep'] }, false],
  ['walking on soft ground', 0.5, { move: [0, 1] }, false],
  ['running on soft ground', 0.5, { move: [0, 1], down: ['run'] }, true],
])('three metres behind a watcher, %s', (_, noise, input, isHeard) => {
  const sim = play(scene({ apartM: 3, facing: 0, noise }), 2, input)
  expect(owl(sim, 'perception.hears')).toBe(isHeard)
})

test('suspicion grows faster close up, and fades once the player is gone', () => {
  const vanish = at(100, act('move_to', { target: 'player', at: 'vec(2, 0, 2)' }))
  const story = (apartM) => told(scene({ apartM, rules: [vanish] }), 450)
  expect(story(9)).toEqual(['1 stirred', '56 noticed', '401 forgot'])
  expect(story(2)).toEqual(['1 stirred', '22 noticed', '401 forgot'])
})

test('it remembers where it last sensed its quarry, not where that is now', () => {
  const sim = play(
    scene({ rules: [at(5, act('move_to', { target: 'player', at: 'vec(2, 0, 2)' }))] }),
    20,
  )
  expect([owl(sim, 'move.quarry.id'), owl(sim, 'move.lastKnown.x')]).toEqual(['player', 32])
})

test('a noise makes it suspect a point, and an alert makes it sure', () => {
  const sim = scene({ facing: 0 })
  sim.stage(act('make_noise', { at: 'vec(40, 0, 30)' }))
  expect([told(sim), owl(sim, 'move.lastKnown.x')]).toEqual([['0 stirred'], 40])
  sim.stage(act('alert', { target: "entity('owl.0')" }))
  expect([told(sim), owl(sim, 'move.lastKnown.x')]).toEqual([['0 noticed'], 32])
})

test('a save at any tick goes on the same', () => {
  const frames = Array.from({ length: 90 }, () => ({ ...NO_INPUT, move: [0.5, 0.5] }))
  expect(firstDrift(scene({}), frames, 5)).toBeUndefined()
})
