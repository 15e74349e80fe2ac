import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import moveSim from '../../move/sim/index'
import { boot, firstDrift, play } from '../../rig'
import { HANDS, held, problemsOf, read, refusalOf, TAP } from '../../use/shorthand'
import { hero, heroWith, meadow, ring } from '../../world_tiles/shorthand'

const ITEMS = [
  { kind: 'Item', id: 'item.log', bulk: 2 },
  { kind: 'Item', id: 'item.knife', bulk: 0, tool: { verb: 'cut', hardness: 1 } },
  { kind: 'Item', id: 'item.axe', bulk: 0, tool: { verb: 'cut', hardness: 2, edge: 4 } },
]

/** A tree beside the player. With no Clock, its two minutes are 60 ticks. */
function start({
  take = {},
  tree = {},
  tools = [],
  capacity = 20,
  passes = [ring('tree', 1)],
} = {}) {
  const cut = { verb: 'cut', minutes: 2, yields: [{ item: 'item.log', count: 2 }], ...take }
  const props = [{ id: 'tree', stages: 2, blocksBody: true, take: cut, ...tree }]
  const holds = tools.map((tool) => ({ item: tool }))
  const player = hero([...HANDS, { component: 'inventory', capacity }], { holds })
  return boot([...meadow(passes, props), ...player, ...ITEMS], heroWith('kit.harvest'))
}

const logs = (sim) => held(sim)['item.log'] ?? 0
const CUT = { command: 'use', target: 'prop:tree' }

test('a tap begins a take, which gives its yield when its minutes are up', () => {
  const sim = start()
  expect(read(sim, 'player.use_hint')).toBe('Cut tree')
  play(play(sim, 1, TAP), 30)
  expect([read(sim, 'player.job_label'), read(sim, 'player.job_share')]).toEqual(['Cut tree', 0.5])
  expect(logs(play(sim, 29))).toBe(0)
  expect(logs(play(sim, 1))).toBe(2)
  expect(sim.happenings().at(-1)).toMatchObject({
    id: 'harvest.taken',
    fields: { prop: 'tree', left: 1 },
  })
  expect(logs(play(sim, 200))).toBe(2)
})

test.each([
  ['opens the way', {}, true],
  ['leaves what still blocks it', { spent: { blocksBody: true } }, false],
])('holding the key takes every stage, which %s', (_, tree, isOpen) => {
  const sim = start({ tree })
  const { x, z } = sim.subject('prop:tree').pos
  play(play(sim, 1, TAP), 300, { down: ['use'] })
  expect([
    logs(sim),
    read(sim, 'player.use_hint'),
    read(sim, `walkable(vec(${x}, 0, ${z}))`),
  ]).toEqual([4, '', isOpen])
})

test('the best tool speeds the work, and is then the one in hand', () => {
  const sim = play(play(start({ tools: ['item.knife', 'item.axe'] }), 1, TAP), 15)
  expect([logs(sim), read(sim, 'player.held_item')]).toEqual([2, 'item.axe'])
})

test.each([
  ['too hard', { take: { hardness: 2 }, tools: ['item.knife'] }, 'You need the axe for that.'],
  ['beyond every tool', { take: { hardness: 3 } }, 'You need a tool to cut with for that.'],
  ['too heavy', { capacity: 3 }, 'Too heavy. Drop something first.'],
  ['too far', { passes: [ring('tree', 3)] }, 'That is out of reach.'],
])('what is %s is refused', (_, setting, reason) => {
  expect(refusalOf(start(setting), CUT)).toBe(reason)
})

test('the key tells why too', () => {
  expect(play(start({ capacity: 3 }), 1, TAP).message.text).toBe('Too heavy. Drop something first.')
})

test.each([
  ['walking off', (sim) => play(sim, 1, { move: [1, 0] })],
  ['a click elsewhere', (sim) => play(sim, 1, { clicked: true, point: [3, 3] })],
  ['a blow', (sim) => sim.api(moveSim).hold(sim.player, 5)],
  ['losing the tool', (sim) => sim.stage({ action: 'take', target: 'player', item: 'item.knife' })],
])('%s ends it with nothing gained or lost', (_, interrupt) => {
  const sim = play(play(start({ take: { hardness: 1 }, tools: ['item.knife'] }), 1, TAP), 20)
  interrupt(sim)
  play(sim, 100)
  expect([logs(sim), [...sim.api(moveSim).world.land.stagesLeft]]).toEqual([0, [2]])
})

test('a key that was already down does not end a short take', () => {
  const steering = { move: [0.1, 0] }
  expect(
    logs(play(play(start({ take: { minutes: 1 } }), 1, { ...TAP, ...steering }), 30, steering)),
  ).toBe(2)
})

test('it goes on the same from a save at any tick', () => {
  const frames = Array.from({ length: 70 }, (_, at) => ({
    ...NO_INPUT,
    down: ['use'],
    ...(at === 0 && TAP),
  }))
  expect(firstDrift(start({ take: { minutes: 1 } }), frames)).toBeUndefined()
})

test('a tour gathers from prop to prop, small or wide, until there are none', () => {
  const text = `goto prop:tree; use until taken:tree 5
    assert (holds(player, 'item.log') == 2)
    gather tree until (holds(player, 'item.log') == 8)
    gather tree until dusk`
  for (const radiusM of [0.2, 1.6]) {
    const sim = start({ tree: { radiusM }, passes: [ring('tree', 10, 2)] })
    expect(problemsOf(sim, text)).toEqual([expect.stringMatching(/There is no prop:tree/)])
  }
})
