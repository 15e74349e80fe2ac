import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, arch, ruleSet, spawn, tell, vars } from '../../core/shorthand'
import { boot, firstDrift, play, told } from '../../rig'

const HEALTH = { id: 'health', min: 0, max: 10, default: 10 }
const TIMES = { windupSec: 0.5, activeSec: 0.1, recoverySec: 0.5 }
const EVENTS = ['tell', 'swung', 'recovered', 'hit', 'rang', 'evaded', 'dodged', 'downed']

/** A crab so many metres east of the player. At a facing of π it looks at them. */
function ring({ facing = Math.PI, apartM = 1, hero = {} } = {}) {
  const sim = boot(
    [
      { kind: 'WorldGen', id: 'gen.flat', sizeTiles: [32, 32], biome: 'biome.flat' },
      { kind: 'Biome', id: 'biome.flat', grounds: [{ id: 'turf' }] },
      { kind: 'InputMap', id: 'input.test', actions: [{ id: 'cut' }, { id: 'leap' }] },
      vars({}, [HEALTH]),
      arch('hero', {
        components: [
          { component: 'move' },
          { component: 'melee', attackWith: 'cut', ...TIMES },
          { component: 'dodge', dodgeWith: 'leap', ...hero },
          { component: 'vulnerable' },
        ],
      }),
      arch('crab', {
        components: [
          { component: 'move' },
          { component: 'melee', damage: 3, ...TIMES },
          { component: 'vulnerable', plateDeg: 120, backDeg: 90, staggerSec: 0 },
        ],
      }),
      ruleSet(EVENTS.map((what) => ({ on: `melee.${what}`, do: [tell(`{self.id} ${what}`)] }))),
    ],
    { manifest: { kits: ['kit.melee'], player: { arch: 'arch.hero' } } },
  )
  sim.stage(spawn('crab', { id: 'crab', at: `player.pos + vec(${apartM}, 0, 0)`, facing }))
  return sim
}

const CRAB = "entity('crab')"
const read = (sim, src) => sim.look(src).of(0)
const press = (sim, action) => play(sim, 1, { pressed: [action] })
const bite = (sim) => sim.stage(act('strike', { target: CRAB }))

test('a blow has a tell, lands once, and leaves its maker open', () => {
  const sim = ring()
  bite(sim)
  expect([told(sim), read(sim, `in_windup(${CRAB})`)]).toEqual([['0 crab tell'], true])
  expect(told(sim, 70).slice(1)).toEqual(['30 crab swung', '30 player hit', '66 crab recovered'])
  expect(read(sim, 'player.health')).toBe(7)
})

test.each([
  ['plate', Math.PI, 10, 'rang'],
  ['flank', Math.PI / 2, 9, 'hit'],
  ['working part', 0, 8, 'hit'],
])('a blow on the %s', (_, facing, health, event) => {
  const sim = press(ring({ facing }), 'cut')
  expect(told(sim, 40)).toContain(`31 crab ${event}`)
  expect(read(sim, `${CRAB}.health`)).toBe(health)
})

test.each([
  ['out of reach', { apartM: 1.6 }],
  ['outside the arc', { facing: Math.PI / 2 }],
])('a blow misses one who is %s', (_, setting) => {
  const sim = ring(setting)
  bite(sim)
  expect(read(play(sim, 60), 'player.health')).toBe(10)
})

test.each([
  [25, 10],
  [5, 7],
])('a dodge on the spot at tick %i leaves %i health', (tick, health) => {
  const sim = ring({ hero: { distanceM: 0 } })
  bite(sim)
  press(play(sim, tick - 1), 'leap')
  expect(read(play(sim, 40), 'player.health')).toBe(health)
})

test('a dodge goes the way that the player steers, or else backwards, and must cool down', () => {
  const sim = ring()
  const [x, z] = [read(sim, 'player.x'), read(sim, 'player.z')]
  play(press(sim, 'leap'), 20)
  expect(read(sim, 'player.x')).toBeCloseTo(x - 2.4)
  expect(told(press(sim, 'leap'))).toEqual([])
  play(play(play(sim, 20), 1, { pressed: ['leap'], move: [0, 1] }), 20)
  expect(read(sim, 'player.z') - z).toBeGreaterThan(2.4)
})

test('a hit breaks off a wind-up, and a press made a little early is kept', () => {
  const sim = ring()
  bite(sim)
  press(play(sim, 10), 'cut')
  expect(told(play(sim, 19))).toEqual(['30 crab swung', '30 player hit', '30 player recovered'])
  expect(told(press(play(sim, 8), 'cut'), 10)).toEqual(['45 player tell'])
})

test('a body whose stat is spent is down, and can neither walk nor strike until that returns', () => {
  const sim = ring()
  const x = read(sim, 'player.x')
  sim.stage(act('set_stat', { target: 'player', stat: 'health', value: 0 }))
  expect(told(sim, 1)).toEqual(['1 player downed'])
  expect(told(play(sim, 30, { move: [-1, 0], pressed: ['cut'] }))).toEqual([])
  expect(read(sim, 'player.x')).toBe(x)
  sim.stage(act('set_stat', { target: 'player', stat: 'health', value: 1 }))
  expect(read(play(sim, 1), 'player.vulnerable.down')).toBe(false)
})

test('a save at any tick of a fight goes on the same', () => {
  const sim = ring({ facing: 2.5 })
  bite(sim)
  const pressedAt = { 2: ['cut'], 50: ['cut'], 70: ['leap'] }
  const frames = Array.from({ length: 100 }, (_, i) => ({
    ...NO_INPUT,
    pressed: pressedAt[i] ?? [],
  }))
  expect(firstDrift(sim, frames, 3)).toBeUndefined()
})
