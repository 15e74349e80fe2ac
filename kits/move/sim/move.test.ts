import { describe, expect, test } from 'vitest'
import { Random } from '#engine/base/random'
import { play as playPlan } from '#engine/run/playthrough'
import { NO_INPUT } from '#engine/sim/input-frame'
import { arch } from '../../core/shorthand'
import { boot, firstDrift, gameOf, play, reloaded } from '../../rig'
import { EAST_SEA, hero, heroWith, ledge, meadow, pass, ring } from '../../world_tiles/shorthand'
import { goalLayer } from '../layer'
import moveSim from './index'

const SETTING = heroWith('kit.move')
const MOVE = { component: 'move', speedMps: 3, runWith: 'run', sneakWith: 'creep' }
const ROCK = arch('rock', { components: [{ component: 'body', radiusM: 0.7 }] })
const GAP = ledge(3, { gaps: 1, gapTiles: 1 })

const documents = (passes, move = {}) => [
  ...meadow(passes),
  ...hero([{ component: 'body' }, { ...MOVE, ...move }]),
  ROCK,
]
const start = (passes = [], move = {}) => boot(documents(passes, move), SETTING)
const where = (sim) => sim.entities.pos(sim.player)
const east = (sim, ticks, input = {}) =>
  where(play(sim, ticks, { move: [1, 0], ...input })).x - 16.5

/** The events of so many ticks, the first of which has some input. */
function eventsOf(sim, ticks, first, rest = {}) {
  return Array.from({ length: ticks }, (_, at) =>
    play(sim, 1, at === 0 ? first : rest).happenings(),
  ).flat()
}

describe('steering', () => {
  test.each([
    ['a walk', {}, 3],
    ['a run', { down: ['run'] }, 4.8],
    ['a creep, which wins over a run', { down: ['run', 'creep'] }, 1.5],
    ['half a push of the stick', { move: [0.5, 0] }, 1.5],
    ['a stick pushed past its rim', { move: [9, 0] }, 3],
  ])('%s covers its metres in a second', (_, input, metres) => {
    expect(east(start(), 60, input)).toBeCloseTo(metres, 9)
  })

  test('the ground slows it', () => {
    expect(east(start([pass('mud', 'ground', { ground: 'mud' })]), 60)).toBeCloseTo(1.5, 9)
  })

  test('it turns at its own rate, and to where it aims when it stands', () => {
    const sim = play(start([], { turnDegPerSec: 90 }), 30, { move: [0, 1] })
    expect(sim.entities.facing.get(sim.player)).toBeCloseTo(Math.PI / 4, 9)
    play(sim, 120, { aim: [0, -1] })
    expect(sim.entities.facing.get(sim.player)).toBeCloseTo(-Math.PI / 2, 9)
  })

  test('each pace is an event, for a body that asks for them', () => {
    const paces = (move) =>
      eventsOf(start([], move), 60, {}, { move: [1, 0] }).map(({ fields }) => fields)
    expect(paces({})).toEqual([])
    expect(paces({ footsteps: true, strideM: 2 })).toEqual(
      Array(2).fill({ self: 'player', ground: 'grass', gait: 'walk' }),
    )
  })

  test('a hold stops it, and a dash carries it, for just so many ticks', () => {
    const sim = start()
    sim.api(moveSim).hold(sim.player, 10)
    expect(east(sim, 10)).toBe(0)
    sim.api(moveSim).dash(sim.player, 12, 0, 5)
    expect(east(sim, 6)).toBeCloseTo(1.05, 9)
  })
})

describe('what is in the way', () => {
  test('it wades, and stops at deep water', () => {
    const sim = start([EAST_SEA])
    expect(east(sim, 400)).toBeCloseTo(12.2, 9)
    expect(where(sim).y).toBe(1.5)
  })

  test('it climbs a step, and stops at the edge of the world', () => {
    expect(where(play(start([ledge(1)]), 400, { move: [0, -1] }))).toEqual({
      x: 16.5,
      y: 2.5,
      z: 0.3,
    })
  })

  test('it slides along a cliff, however fast it goes', () => {
    const { x, z } = where(play(start([ledge(2)], { speedMps: 1e300 }), 2, { move: [0.6, -0.8] }))
    expect([x, z]).toEqual([31.7, 9.3])
  })

  test('it goes round a solid body that it meets head on, and never into it', () => {
    const sim = start()
    sim.stage({ action: 'spawn', arch: 'arch.rock', at: 'vec(19.5, 0, 16.5)' })
    for (let tick = 0; tick < 150; tick++) {
      east(sim, 1)
      expect(sim.api(moveSim).distanceTo(sim.player, { x: 19.5, z: 16.5 })).toBeGreaterThan(0.999)
    }
    expect(where(sim).x).toBeGreaterThan(21)
  })

  test('one that is put down inside a prop comes out, though it stands still', () => {
    const sim = start([ring('post', 4)])
    const { world } = sim.api(moveSim)
    const middle = world.land.posOf(0)
    world.put(sim.player, middle.x, middle.z)
    const out = where(play(sim, 10))
    const apartM = Math.hypot(out.x - middle.x, out.z - middle.z)
    expect(apartM).toBeGreaterThanOrEqual(world.land.kindOf(0).radiusM)
    expect(where(play(sim, 10))).toEqual(out)
  })

  test('no wild steering takes it over a cliff, into the deep or through a prop', () => {
    const rough = pass('hills', 'height', { hillLevels: 12, hillTiles: 8 })
    const posts = pass('posts', 'scatter', { prop: 'post', perMille: 150 })
    const sim = start([rough, EAST_SEA, posts], { speedMps: 9 })
    const { land } = sim.api(moveSim).world
    const random = Random.named(1, 'steering')
    const flaws = []
    for (let [tick, move] = [0, [0, 0]]; tick < 12_000; tick++) {
      if (tick % 40 === 0) move = [random.between(-1, 1), random.between(-1, 1)]
      const from = where(sim)
      const { x, z } = where(play(sim, 1, { move }))
      const rise = Math.abs(land.heightAt(x, z) - land.heightAt(from.x, from.z))
      const isDiagonal =
        Math.floor(x) !== Math.floor(from.x) && Math.floor(z) !== Math.floor(from.z)
      if (rise > (isDiagonal ? 1 : 0.5) || x > 29) flaws.push({ tick, x, z })
      land.propsNear(x, z, 0.05, () => flaws.push({ tick, x, z }))
    }
    expect(flaws).toEqual([])
  })

  test('a load sets down a body that an edit has put in the sea', () => {
    const sim = start()
    east(sim, 400)
    const loaded = reloaded(sim, gameOf(documents([EAST_SEA]), SETTING)).sim
    expect(where(loaded)).toEqual({ x: 28.5, y: 1.5, z: 16.5 })
  })
})

describe('a click', () => {
  const click = { clicked: true, point: [3.25, 1.5] }

  test('walks there by the gap in the cliff, with a mark on the goal meanwhile', () => {
    const sim = play(start([GAP]), 1, click)
    expect(sim.surface().layer(goalLayer)).toEqual({ x: 3.25, y: 3.5, z: 1.5 })
    expect(eventsOf(sim, 1500, {}).map(({ id }) => id)).toEqual(['move.reached_click'])
    expect(sim.api(moveSim).distanceTo(sim.player, { x: 3.25, z: 1.5 })).toBeLessThan(0.06)
    expect(sim.surface().layer(goalLayer)).toBeUndefined()
  })

  test('on what is cut off walks as near as there is a way', () => {
    const sim = start([ledge(3)])
    expect(eventsOf(sim, 600, click).map(({ id }) => id)).toEqual(['move.reached_click'])
    expect(where(sim)).toMatchObject({ x: 3.5, z: 9.5 })
  })

  test('gives way to the stick', () => {
    const sim = play(play(start(), 1, click), 1, { move: [1, 0] })
    expect(where(sim)).toEqual(where(play(sim, 30)))
  })

  test('goes on the same from a save at any tick', () => {
    const frames = Array.from({ length: 200 }, (_, at) => ({ ...NO_INPUT, ...(at === 0 && click) }))
    expect(firstDrift(start([GAP], { speedMps: 10 }), frames, 3)).toBeUndefined()
  })
})

describe('tours', () => {
  const tour = (passes, text) =>
    playPlan(gameOf(documents(passes), SETTING), { kind: 'tour', file: 'a.tour', text }).problems
  const top = pass('top', 'place', { place: 'top', prefer: 'north' })

  test('goto, goto near, click and at each get there', () => {
    const text = `goto near place:top 6
      assert (dist(player, place('top')) > 5)
      goto place:top
      assert (dist(player, place('top')) < 0.5)
      click prop:post
      await arrived 30
      assert (cover_at(player) == 0 and dist(player, place('middle')) < 5)
      at place:top
      assert (player.pos == place('top'))`
    expect(tour([GAP, top, ring('post', 3)], text)).toEqual([])
  })

  test('at a place where something stands is beside that thing', () => {
    const text = `do {"action": "spawn", "arch": "arch.rock", "id": "rock", "at": "place('top')"}
      at rock
      save beside
      at place:top
      assert same-state`
    expect(tour([top], text)).toEqual([])
  })

  test('goto is not stopped by a body on a corner of its path', () => {
    const text = `do {"action": "spawn", "arch": "arch.rock", "count": 9, "at": "vec(12.5 + index, 0, 13.5)"}
      goto place:top`
    expect(tour([top], text)).toEqual([])
  })

  test('goto says how to name a place', () => {
    expect(tour([top], 'goto top')).toMatchObject([{ hint: 'Did you mean "place:top"?' }])
  })

  test.each([
    ['goto place:top', /no way to place:top from x 16, z 16/],
    ['goto prop:bush', /There is no prop:bush/],
  ])('%s fails, and says why', (text, words) => {
    expect(tour([ledge(3), top], text)).toMatchObject([
      { code: 'move.no_way', message: expect.stringMatching(words) },
    ])
  })
})
