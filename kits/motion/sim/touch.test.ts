import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { play as playPlan } from '#engine/run/playthrough'
import { Scrubber } from '#engine/run/scrubber'
import { answerOf, Why } from '#engine/run/why/why'
import { NO_INPUT } from '#engine/sim/input-frame'
import { Sim } from '#engine/sim/sim'
import { act, addVar, ruleSet, setVar, spawn, vars } from '../../core/shorthand'
import moveSim from '../../move/sim/index'
import { boot, firstDrift, gameOf, play, reloaded } from '../../rig'
import { hero, heroWith, ledge, meadow } from '../../world_tiles/shorthand'
import { body, feels, motion, put, thing, touches } from '../shorthand'

const SETTING = heroWith('kit.motion')
const EAST = { move: [1, 0] }
const documents = (things, passes = []) => [
  ...meadow(passes),
  ...hero([body(0.3, true), { component: 'move', speedMps: 3 }, feels()], { tags: ['hero'] }),
  vars({ open: false, hits: 0 }, [{ id: 'speed' }]),
  ...things,
]
const start = (...things) => boot(documents(things), SETTING)
const read = (sim, src) => sim.look(src).of(sim.player)
const PLATE = thing('plate', body(0.4))
const ROCK = thing('rock', body(0.5, true))
const SHOT = thing('shot', body(0.1), motion({ speedMps: 600 }), feels('rock'))

describe('touch', () => {
  test('a plate feels a walker come and go, once each', () => {
    const sim = start(PLATE)
    put(sim, 'plate', 18.5, 16.5)
    expect(touches(sim, 40, EAST)).toEqual(['enter plate player'])
    expect(read(sim, "touching(player, entity('plate'))")).toBe(true)
    expect(read(sim, "count_touching(entity('plate'), 'hero')")).toBe(1)
    expect(touches(sim, 40, EAST)).toEqual(['exit plate player'])
    expect(read(sim, "touching(player, entity('plate'))")).toBe(false)
  })

  test('a solid body feels one that walks into it', () => {
    const sim = start(ROCK)
    put(sim, 'rock', 18, 16.5)
    expect(touches(sim, 20, EAST)).toEqual(['enter rock player'])
  })

  test('two of one archetype feel each other only if they ask to', () => {
    const sim = start(PLATE, thing('ball', body(0.4), feels('ball')))
    for (const id of ['a', 'b']) put(sim, 'plate', 5, 5, { id })
    for (const id of ['c', 'd']) put(sim, 'ball', 9, 9, { id })
    expect(touches(sim, 2)).toEqual(['enter c d', 'enter d c'])
  })

  test('a despawn is an exit, in which the one that went can be read', () => {
    const sim = start(PLATE, ROCK)
    put(sim, 'plate', 5, 5)
    put(sim, 'rock', 5, 5)
    play(sim, 1).stage(act('despawn', { target: "entity('rock')" }))
    expect(sim.happenings()[0]).toEqual({
      id: 'touch.exit',
      fields: { self: 'plate', other: 'rock' },
    })
    expect(touches(sim, 2)).toEqual([])
  })

  test('one that is set down elsewhere touches nothing on the way', () => {
    const sim = start(PLATE)
    put(sim, 'plate', 18.5, 16.5)
    sim.stage(act('move_to', { target: 'player', at: 'vec(22, 0, 16.5)' }))
    expect(touches(sim, 2)).toEqual([])
  })

  test('hits come in the order of the flight, and end when a rule despawns the shot', () => {
    const flown = (rules) => {
      const sim = start(SHOT, thing('rock', body(0.5, true), feels()), ruleSet(rules))
      put(sim, 'rock', 9, 5, { id: 'far' })
      put(sim, 'rock', 6, 5, { id: 'near' })
      put(sim, 'shot', 2, 5)
      return touches(sim, 1)
    }
    expect(flown([])).toEqual([
      'enter shot near',
      'enter shot far',
      'exit shot far',
      'exit shot near',
    ])
    expect(flown([{ on: 'touch.enter', do: [act('despawn')] }])).toEqual(['enter shot near'])
  })

  test('nothing is hit through a wall', () => {
    const sim = boot(documents([SHOT, ROCK], [ledge(3)]), SETTING)
    put(sim, 'rock', 5, 7)
    put(sim, 'shot', 5, 12, { facing: -Math.PI / 2 })
    expect(touches(sim, 2)).toEqual(['wall shot'])
  })

  test('two that cross at any speeds touch just if they come within reach', () => {
    const flier = (slug) =>
      thing(slug, body(0.25), motion({ speedMps: 'self.speed', atWall: 'pass' }))
    const game = gameOf(documents([flier('a'), flier('b')]), SETTING)
    const real = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000)
    const flight = fc.record({ facing: real(-3, 3), speed: real(0, 3000), aside: real(-0.5, 0.5) })
    let met = 0
    fc.assert(
      fc.property(flight, flight, real(0, 0.05), (first, second, whenSec) => {
        const sim = new Sim(game, 1)
        sim.boot()
        sim.stage(act('despawn', { target: 'player' }))
        const [a, b] = [first, second].map(({ facing, speed, aside }, at) => {
          const v = [Math.cos(facing) * speed, Math.sin(facing) * speed]
          const p = [16 + aside - v[0] * whenSec, 16 - aside - v[1] * whenSec]
          put(sim, 'ab'[at], ...p, { facing, stats: { speed } })
          return { p, v }
        })
        const [x, z, east, south] = ['p', 'v'].flatMap((of) =>
          [0, 1].map((i) => a[of][i] - b[of][i]),
        )
        const sec = Math.min(
          0.1,
          Math.max(0, -(x * east + z * south) / (east ** 2 + south ** 2) || 0),
        )
        const gapM = Math.hypot(x + east * sec, z + south * sec)
        fc.pre(Math.abs(gapM - 0.52) > 1e-6)
        const enters = touches(sim, 6).filter((words) => words.startsWith('enter'))
        expect(enters).toEqual(gapM < 0.52 ? ['enter a b', 'enter b a'] : [])
        met += enters.length / 2
      }),
      { numRuns: 200, seed: 8 },
    )
    expect(met).toBeGreaterThan(50)
    expect(met).toBeLessThan(200)
  })

  test('a gate shuts a gap to walkers and to paths, for as long as its Expr holds', () => {
    const GATE = thing('gate', body(0.5, 'not var.open'))
    const sim = boot(documents([GATE], [ledge(3, { gaps: 1, gapTiles: 1 })]), SETTING)
    const bodies = sim.api(moveSim)
    const { terrain } = bodies.world.land
    const x = [...Array(32).keys()].find((column) => terrain.ways[9 * 32 + column] & (1 << 6)) + 0.5
    const isWay = () => bodies.pathFor(sim.player, { x: 3, z: 2 }, 0.5).arrives
    const pushedTo = () => read(play(sim, 150, { move: [0, -1] }), 'player.z')
    put(sim, 'gate', x, 8.5)
    sim.stage(act('move_to', { target: 'player', at: `vec(${x}, 0, 12)` }))
    expect([isWay(), pushedTo() > 9]).toEqual([false, true])
    sim.stage(setVar('open', true))
    sim.stage(act('move_to', { target: 'player', at: `vec(${x}, 0, 12)` }))
    expect([isWay(), pushedTo() > 7]).toEqual([true, false])
  })

  test("a gate's Expr may search the scene while a walker is being kept out of others", () => {
    const gate = thing('gate', body(0.1, "count_near('plate', vec(5, 0, 5), 1) == 0"))
    const sim = start(gate, PLATE, ROCK)
    sim.stage(spawn('plate', { count: 20, at: 'vec(5, 0, 5)' }))
    put(sim, 'gate', 17.2, 16.5)
    put(sim, 'rock', 17.9, 16.5)
    expect(read(play(sim, 20, EAST), "dist(player, entity('rock'))")).toBeGreaterThan(0.79)
  })

  test.each([
    ['is_free(vec(5, 0, 12.9))', true],
    ['is_free(vec(5, 0, 12.7))', false],
    ['is_free(vec(-1, 0, 12))', false],
    ["is_free(entity('plate'))", true],
    ["in_sight(player, entity('rock'))", true],
    ['in_sight(player, vec(16, 0, 4))', false],
  ])('%s is %s', (src, value) => {
    const sim = boot(documents([ROCK, PLATE], [ledge(3)]), SETTING)
    put(sim, 'rock', 5, 12)
    put(sim, 'plate', 9, 12)
    expect(read(sim, src)).toBe(value)
  })

  test('a fight saves and loads at every tick', () => {
    const foe = thing('foe', body(0.3, true), motion({ speedMps: 3, toward: 'player.pos' }))
    const bolt = thing('bolt', body(0.1), motion({ speedMps: 20, lifeSec: 1, atWall: 'bounce' }))
    const rules = ruleSet([
      {
        on: 'game.tick',
        cooldownSec: 0.1,
        do: [spawn('foe', { at: 'vec(14 + random() * 6, 0, 13)' })],
      },
      {
        on: 'game.tick',
        cooldownSec: 0.1,
        do: [spawn('bolt', { at: 'player.pos', facing: 'random() * -3' })],
      },
      {
        on: 'touch.enter',
        for: 'foe',
        where: "has_tag(other, 'bolt')",
        do: [act('despawn'), act('despawn', { target: 'other' }), addVar('hits')],
      },
    ])
    const sim = boot(documents([foe, bolt, rules], [ledge(3)]), SETTING)
    expect(firstDrift(sim, Array(150).fill(NO_INPUT))).toBeUndefined()
    expect(sim.vars().hits).toBeGreaterThan(5)
  })

  test('why follows a tag back through the touch that gave it', () => {
    const wet = { on: 'touch.enter', do: [act('add_tag', { target: 'other', tag: 'wet' })] }
    const puddle = { on: 'game.start', do: [spawn('plate', { at: 'vec(18, 0, 16.5)' })] }
    const game = gameOf(documents([PLATE, ruleSet([wet, puddle])]), SETTING)
    const { run } = playPlan(game, { kind: 'tour', file: 'a.tour', text: 'steer 1 0; wait 1' })
    const scrubber = new Scrubber(run, new Map([[run.bundle, game]]))
    scrubber.playback().playTo(run.steps)
    const { chain } = answerOf(
      new Why(scrubber).change(run.steps, { owner: 'player', name: 'tags' }),
    )
    expect(chain.map(({ title }) => title)).toEqual([
      expect.stringMatching(/player.tags went from .*hero.* to .*hero, wet/),
      'add_tag',
      'rule "rule0" of rules.test',
      expect.stringMatching(/^touch.enter/),
      expect.stringMatching(/touch/),
    ])
  })

  test('a save forgets a contact whose archetype an edit removed', () => {
    const sim = start(PLATE, ROCK)
    put(sim, 'plate', 5, 5)
    put(sim, 'rock', 5, 5)
    const loaded = reloaded(play(sim, 1), gameOf(documents([PLATE]), SETTING)).sim
    expect(touches(loaded, 2)).toEqual([])
    expect(loaded.state().columns['kit.motion.touching']).toEqual([[], []])
  })
})
