import { expect, test } from 'vitest'
import { compile, manifest } from '#engine/pack/tests/rig'
import { NO_INPUT } from '#engine/sim/input-frame'
import { arch } from '../../core/shorthand'
import { boot, firstDrift, play } from '../../rig'
import { hero, heroWith, ledge, meadow, pass } from '../../world_tiles/shorthand'
import moveSim from './index'

const LEGS = [{ component: 'body' }, { component: 'move', speedMps: 4 }]

const hare = (task, legs = LEGS) => [
  arch('hare', { components: [...legs, { component: 'brain_fsm', machine: 'sm.hare' }] }),
  { kind: 'StateMachine', id: 'sm.hare', initial: 'busy', states: [{ id: 'busy', task }] },
]

function start(task, { at = 'vec(20.5, 0, 16.5)', passes = [], count = 1 } = {}) {
  const sim = boot([...meadow(passes), ...hero(LEGS), ...hare(task)], heroWith('kit.move'))
  sim.stage({ action: 'spawn', arch: 'arch.hare', at, count })
  const self = sim.entities.find('hare.0')
  const bodies = sim.api(moveSim)
  const trail = (ticks) => Array.from({ length: ticks }, () => play(sim, 1).entities.pos(self))
  return {
    sim,
    self,
    bodies,
    trail,
    fromPlayer: () => bodies.distanceTo(self, sim.entities.pos(sim.player)),
  }
}

const apart = (a, x, z) => Math.hypot(a.x - x, a.z - z)

test('patrol roams round its home, and pauses at each stop', () => {
  const spots = start({ task: 'patrol', radiusM: 3, pauseSec: 1 }).trail(1800)
  const furthest = Math.max(...spots.map((spot) => apart(spot, 20.5, 16.5)))
  const still = spots.filter((spot, at) => at > 0 && apart(spots[at - 1], spot.x, spot.z) === 0)
  expect(furthest).toBeGreaterThan(2)
  expect(furthest).toBeLessThanOrEqual(3)
  expect(still.length).toBeGreaterThan(900)
})

test('patrol goes from place to place of its beat', () => {
  const passes = ['west', 'east'].map((side) => pass(side, 'place', { place: side, prefer: side }))
  const task = { task: 'patrol', places: ['west', 'east'], radiusM: 0, pauseSec: 0 }
  const ends = start(task, { passes })
    .trail(1800)
    .filter(({ x }) => x < 1 || x > 31)
    .map(({ x }) => x < 1)
  expect(ends.filter((isWest, at) => isWest !== ends[at - 1]).slice(0, 3)).toEqual([
    true,
    false,
    true,
  ])
})

test('chase comes down through the gap, and stops at its distance', () => {
  const passes = [ledge(3, { gaps: 1, gapTiles: 1 })]
  const { trail, fromPlayer } = start(
    { task: 'chase', whom: 'player', withinM: 2 },
    { at: 'vec(16.5, 0, 4.5)', passes },
  )
  trail(900)
  expect(fromPlayer()).toBeCloseTo(1.95, 0.9)
})

test('chase and search know only where the quarry was last known to be', () => {
  for (const task of [{ task: 'chase' }, { task: 'search', radiusM: 1 }]) {
    const { sim, self, bodies, trail } = start(task)
    bodies.setQuarry(self, sim.player, { x: 28, y: 2, z: 28 })
    expect(apart(trail(400).at(-1), 28, 28)).toBeLessThan(1.35)
  }
})

test('chase with no quarry stands still', () => {
  expect(start({ task: 'chase' }).trail(60).at(-1)).toEqual({ x: 20.5, y: 2, z: 16.5 })
})

test('watch turns to its quarry', () => {
  const { sim, self, trail } = start({ task: 'watch', whom: 'player' })
  trail(60)
  expect(sim.entities.facing.get(self)).toBe(Math.PI)
})

test('flee swerves along a cliff until it is safe', () => {
  const { trail, fromPlayer } = start(
    { task: 'flee', whom: 'player', safeM: 12 },
    { at: 'vec(16.5, 0, 12.5)', passes: [ledge(3)] },
  )
  trail(600)
  expect(fromPlayer()).toBeGreaterThan(12)
  expect(fromPlayer()).toBeLessThan(14)
})

test('go_to and walk_to each say once that they have arrived', () => {
  const { sim, self } = start({ task: 'go_to', at: 'vec(25, 0, 25)', withinM: 0 })
  const events = () => Array.from({ length: 300 }, () => play(sim, 1).happenings()).flat()
  expect(events()).toEqual([{ id: 'move.arrived', fields: { self: 'hare.0' } }])
  expect(apart(sim.entities.pos(self), 25, 25)).toBeLessThan(1e-5)
  sim.stage({ action: 'walk_to', target: 'player', at: 'vec(10, 0, 10)' })
  expect(events()).toEqual([{ id: 'move.arrived', fields: { self: 'player' } }])
})

test('a jostling crowd goes on the same from a save, whatever slots it gets', () => {
  const { sim } = start({ task: 'patrol', radiusM: 2, pauseSec: 0 }, { count: 12 })
  sim.stage({ action: 'despawn', target: "entity('hare.3')" })
  expect(firstDrift(sim, Array(120).fill(NO_INPUT), 7)).toBeUndefined()
})

test('a task that walks, on a body that cannot, is pointed out', () => {
  const files = {
    'game.json': manifest('"kits": ["kit.move"]'),
    'hare.json': JSON.stringify([...meadow(), ...hare({ task: 'patrol' }, [])]),
  }
  expect(compile(files, 'L1').diagnostics.map(({ code }) => code)).toEqual(['move.cannot_walk'])
})
