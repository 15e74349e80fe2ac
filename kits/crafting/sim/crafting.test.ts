import { describe, expect, test } from 'vitest'
import { compile, manifest } from '#engine/pack/tests/rig'
import { NO_INPUT } from '#engine/sim/input-frame'
import { arch } from '../../core/shorthand'
import { boot, firstDrift, play } from '../../rig'
import { HANDS, held, problemsOf, read, refusalOf } from '../../use/shorthand'
import { EAST_SEA, hero, heroWith, meadow } from '../../world_tiles/shorthand'

const logs = (count) => [{ item: 'item.log', count }]
const MAKE = { command: 'make', recipe: 'rcp.stool' }
const HUT = { builds: 'arch.hut', outputs: [] }

/** With no Clock, the recipe's two minutes are 60 ticks. */
const documents = (recipe = {}, { holds = logs(3), log = {} } = {}) => [
  ...meadow([EAST_SEA]),
  ...hero([...HANDS, { component: 'inventory', capacity: 6 }], { holds }),
  { kind: 'Item', id: 'item.log', bulk: 2, ...log },
  { kind: 'Item', id: 'item.stool', bulk: 3 },
  { kind: 'Item', id: 'item.saw', bulk: 0, tool: { verb: 'cut', edge: 2 } },
  arch('bench', { name: 'Work bench' }),
  arch('hut', { components: [{ component: 'body', radiusM: 0.8 }] }),
  {
    kind: 'Recipe',
    id: 'rcp.stool',
    inputs: logs(2),
    outputs: [{ item: 'item.stool' }],
    timeMin: 2,
    ...recipe,
  },
]

const start = (...setting) => boot(documents(...setting), heroWith('kit.crafting'))
const make = (sim, ticks = 60) => play(play(sim, 1, { commands: [MAKE] }), ticks)
const spawnAt = (sim, slug, east) =>
  sim.stage({ action: 'spawn', arch: `arch.${slug}`, at: `player.pos + vec(${east}, 0, 0)` })

describe('making', () => {
  test('takes its time, and then swaps inputs for outputs even in a full pack', () => {
    const sim = make(start(), 59)
    expect(held(sim)).toEqual({ 'item.log': 3 })
    expect(held(play(sim, 1))).toEqual({ 'item.log': 1, 'item.stool': 1 })
  })

  test('keeps its tool, whose edge shortens the time', () => {
    const sim = start({ tool: { verb: 'cut' } }, { holds: [...logs(2), { item: 'item.saw' }] })
    expect(held(make(sim, 30))).toEqual({ 'item.saw': 1, 'item.stool': 1 })
  })

  test.each([
    [{ inputs: [...logs(5), { item: 'item.saw' }] }, 'You need 2 more log and 1 saw.'],
    [{ inputs: logs(1) }, 'Too heavy. Drop something first.'],
    [{ tool: { verb: 'cut' } }, 'You need the saw for that.'],
    [{ station: 'arch.bench', stationM: 2 }, 'You need to be by the work bench.'],
    [{ when: 'game.night' }, 'You do not know how to make that.'],
  ])('%j is refused', (recipe, reason) => {
    const sim = start(recipe)
    spawnAt(sim, 'bench', 2.5)
    expect([read(sim, "can_make('rcp.stool')"), refusalOf(sim, MAKE)]).toEqual([false, reason])
  })

  test('costs nothing if the station goes meanwhile', () => {
    const sim = start({ station: 'arch.bench' })
    spawnAt(sim, 'bench', 2)
    make(sim, 30).stage({ action: 'despawn', target: "entity('bench.0')" })
    expect([held(play(sim, 60)), sim.message.text]).toEqual([
      { 'item.log': 3 },
      'You need to be by the work bench.',
    ])
  })

  test('lists the recipes that are known, with what they need', () => {
    expect(
      start({ station: 'arch.bench', description: 'To sit on.' }).rows('recipes'),
    ).toMatchObject([
      { label: 'Stool', detail: '2 log, at the work bench. To sit on.', command: MAKE },
    ])
    expect(start({ when: false }).rows('recipes')).toEqual([])
  })

  test('goes on the same from a save at any tick', () => {
    const frames = Array.from({ length: 20 }, (_, at) => ({
      ...NO_INPUT,
      commands: at === 0 ? [MAKE] : [],
    }))
    expect(firstDrift(start({ ...HUT, timeMin: 0.5 }), frames)).toBeUndefined()
  })

  test('in a tour waits until it is made, and fails with the reason', () => {
    const text = 'make rcp.stool; await made:rcp.stool 0; make rcp.stool'
    expect(problemsOf(start(), text)).toEqual([
      expect.stringMatching(/tick 62.*You need 1 more log/),
    ])
  })
})

describe('building', () => {
  const hut = (sim) => read(sim, "entity('hut.0').pos")

  test('puts it in front, or to one side of what is there', () => {
    expect(hut(make(start(HUT)))).toEqual({ x: 18.5, y: 2, z: 16.5 })
    const sim = start(HUT)
    spawnAt(sim, 'bench', 2)
    expect(hut(make(sim))).toEqual({ x: 17.5, y: 2, z: 17.5 })
  })

  test('is refused with no dry ground at hand', () => {
    const sim = start(HUT)
    sim.stage({ action: 'move_to', target: 'player', at: 'vec(30.5, 0, 16.5)' })
    expect(refusalOf(sim, MAKE)).toBe('There is no clear, dry ground here for it.')
  })

  test("may take its station's place", () => {
    const sim = start({ ...HUT, station: 'arch.bench', replacesStation: true })
    spawnAt(sim, 'bench', -2)
    expect(make(sim).happenings().at(-1).fields).toMatchObject({
      station: 'bench.0',
      built: 'hut.0',
    })
    expect([hut(sim).x, read(sim, "count('bench')")]).toEqual([14.5, 0])
  })
})

test.each([
  [{}, {}, []],
  [{ replacesStation: true }, {}, [/needs both "station" and "builds"/]],
  [{ inputs: logs(4) }, {}, [/bulk of 8, and the player carries 6/]],
  [{}, { stack: 1 }, [/needs 2 of item.log, whose stack is 1/]],
  [{ station: 'arch.bench' }, {}, [/arch.bench never comes into the game.*item.stool/]],
  [{ tool: { verb: 'cut', hardness: 2 } }, {}, [/a tool that can cut at hardness 2/]],
])('checking %j with a log of %j', (recipe, log, said) => {
  const files = {
    'game.json': manifest('"kits": ["kit.crafting"], "player": {"arch": "arch.hero"}'),
    'a.json': JSON.stringify(documents(recipe, { log, holds: [...logs(1), { item: 'item.saw' }] })),
  }
  const messages = compile(files, 'L1').diagnostics.map(({ message }) => message)
  expect(messages).toEqual(said.map((words) => expect.stringMatching(words)))
})
