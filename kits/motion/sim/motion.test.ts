import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Sim } from '#engine/sim/sim'
import { vars } from '../../core/shorthand'
import { boot, gameOf, play } from '../../rig'
import { EAST_SEA, hero, heroWith, ledge, meadow, ring } from '../../world_tiles/shorthand'
import worldSim from '../../world_tiles/sim/index'
import { body, motion, put, thing, touches } from '../shorthand'

const SETTING = heroWith('kit.motion')
const NORTH = { facing: -Math.PI / 2 }
const documents = (passes, ...things) => [
  ...meadow(passes),
  ...hero([{ component: 'move' }]),
  vars({ speed: 0 }),
  ...things,
]
const start = (passes, ...things) => boot(documents(passes, ...things), SETTING)
const shot = (fields) => thing('shot', motion({ speedMps: 6, ...fields }))
const where = (sim, entity) => [sim.entities.x, sim.entities.z].map((at) => at.get(entity))
const near = (x, z) => [expect.closeTo(x, 6), expect.closeTo(z, 6)]

describe('motion', () => {
  test('it goes the way that it faces, and counts its metres', () => {
    const sim = start([], shot())
    const it = put(sim, 'shot', 5, 20, NORTH)
    expect(where(play(sim, 60), it)).toEqual(near(5, 14))
    expect(sim.look("entity('shot').motion.travelledM").of(it)).toBeCloseTo(6, 9)
  })

  test('it follows what it makes for, and stops on it', () => {
    const sim = start([], shot({ toward: 'player.pos' }))
    const it = put(sim, 'shot', 16.5, 20)
    play(sim, 30, { move: [1, 0] })
    expect(where(play(sim, 60), it)).toEqual(where(sim, sim.player))
  })

  test('its life ends on the tick, after its last move', () => {
    const sim = start([], shot({ lifeSec: 0.5 }))
    const it = put(sim, 'shot', 5, 20)
    expect(play(sim, 29).entities.isAlive(it)).toBe(true)
    expect(play(sim, 1).entities.isAlive(it)).toBe(false)
    expect(where(sim, it)).toEqual(near(8, 20))
  })

  test.each([
    ['stop', ['wall shot'], near(5, 9.01)],
    ['bounce', ['wall shot'], [5, expect.closeTo(12, 0)]],
    ['slide', ['wall shot'], near(5, 9.3)],
    ['pass', [], near(5, 6)],
  ])('under a cliff, one told to %s does', (atWall, events, end) => {
    const sim = start([ledge(3)], shot({ atWall }))
    const it = put(sim, 'shot', 5, 12, NORTH)
    expect(touches(sim, 60)).toEqual(events)
    expect(where(sim, it)).toEqual(end)
  })

  test('a shot flies down a cliff and over the sea, where a solid body stops', () => {
    const ball = thing('ball', body(0.4, true), motion({ speedMps: 6, atWall: 'stop' }))
    const sim = start([ledge(3), EAST_SEA], shot(), ball)
    const south = { facing: Math.PI / 2 }
    const all = [
      put(sim, 'shot', 5, 6, south),
      put(sim, 'ball', 7, 6, south),
      put(sim, 'shot', 27, 20, { id: 'east' }),
      put(sim, 'ball', 27, 22, { id: 'roller' }),
    ]
    play(sim, 60)
    expect(all.map((it) => where(sim, it))).toEqual([
      near(5, 12),
      near(7, 8.6),
      near(31.99, 20),
      near(28.6, 22),
    ])
  })

  test('a solid body stops at another, which is no wall', () => {
    const ball = thing('ball', body(0.4, true), motion({ speedMps: 600, atWall: 'stop' }))
    const sim = start([], ball, thing('rock', body(0.5, true)))
    const it = put(sim, 'ball', 3, 20)
    put(sim, 'rock', 9, 20)
    expect(touches(sim, 5)).toEqual(['enter ball rock', 'enter rock ball'])
    expect(where(sim, it)).toEqual(near(8.1, 20))
  })

  test('a crowd that makes for one point spreads round it', () => {
    const sim = start(
      [],
      thing('foe', body(0.3, true), motion({ speedMps: 2, toward: 'player.pos' })),
    )
    const foes = Array.from({ length: 12 }, (_, at) =>
      put(sim, 'foe', 10 + at, 12, { id: `f${at}` }),
    )
    play(sim, 400)
    const spots = foes.map((it) => where(sim, it))
    const gaps = spots.flatMap(([x, z], at) =>
      spots.slice(0, at).map(([a, b]) => Math.hypot(x - a, z - b)),
    )
    expect(Math.min(...gaps)).toBeGreaterThan(0.45)
    expect(Math.max(...gaps)).toBeLessThan(3.5)
  })

  test.each(['stop', 'bounce', 'slide'])(
    'told to %s, at no speed does it pass a cliff or a prop',
    (atWall) => {
      const things = [true, false].map((solid) =>
        thing(`shot_${solid}`, body(0.2, solid), motion({ speedMps: 'var.speed', atWall })),
      )
      const game = gameOf(documents([ledge(3), ring('post', 4, 4)], ...things), SETTING)
      const real = (min, max) => fc.double({ min, max, noNaN: true })
      const facings = fc.oneof(
        real(-4, 4),
        fc.integer({ min: -4, max: 4 }).map((n) => (n * Math.PI) / 4),
      )
      const speeds = fc.oneof(real(0, 60), real(60, 1e9))
      fc.assert(
        fc.property(
          fc.boolean(),
          facings,
          speeds,
          fc.constantFrom(16, 16.5, 17.25),
          (solid, facing, speed, x) => {
            const sim = new Sim(game, 1)
            sim.boot()
            const { land } = sim.api(worldSim)
            const { props } = land.terrain
            sim.stage({ action: 'set_var', var: 'speed', value: speed })
            const it = put(sim, `shot_${solid}`, x, 16, { facing })
            for (let tick = 0; tick < 20; tick++) {
              const from = where(sim, it)
              const to = where(play(sim, 1), it)
              expect(to[0] > 0 && to[0] < 32 && to[1] > 9 && to[1] < 32).toBe(true)
              // A slide curves round a prop, so only its end can be judged.
              const gaps = Array.from(props.x, (px, at) =>
                gapM(atWall === 'slide' ? to : from, to, px, props.z[at]),
              )
              expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.5)
            }
          },
        ),
        { numRuns: 60, seed: 8 },
      )
    },
  )
})

/** From a point to the nearest of a line. */
function gapM([ax, az], [bx, bz], x, z) {
  const along = ((x - ax) * (bx - ax) + (z - az) * (bz - az)) / ((bx - ax) ** 2 + (bz - az) ** 2)
  const share = Math.max(0, Math.min(1, along || 0))
  return Math.hypot(ax + (bx - ax) * share - x, az + (bz - az) * share - z)
}
