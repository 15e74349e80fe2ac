import { describe, expect, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import { act, addVar, arch, at, ruleSet, setVar, spawn, vars } from '../../core/shorthand'
import { gameOf } from '../../rig'
import { hero, heroWith, ledge, meadow } from '../../world_tiles/shorthand'

const bot = (states, fields = {}) => ({
  kind: 'Bot',
  id: 'bot.test',
  initial: states[0].id,
  states,
  ...fields,
})
const doing = (task, fields = {}) => [{ id: 'only', task: { task, ...fields } }]
const COUNTS = { uses: 0, runs: 0, x: 0, z: 0, apart: 0, taken: '' }
const pressed = (action, name) => ({
  on: 'input.pressed',
  where: `event.action == '${action}'`,
  do: [addVar(name)],
})

function field(documents, rules = [], passes = []) {
  const watch = {
    on: 'game.tick',
    do: [
      setVar('x', 'player.x'),
      setVar('z', 'player.z'),
      setVar('apart', "dist(player, entity('post'))"),
    ],
  }
  const start = at(0, spawn('post', { id: 'post', at: 'vec(20.5, 0, 16.5)' }))
  return gameOf(
    [
      ...meadow(passes),
      ...hero([{ component: 'move', speedMps: 3, runWith: 'run' }, { component: 'use' }]),
      arch('post', { components: [{ component: 'usable', hint: 'Lean' }] }),
      vars(COUNTS),
      ruleSet([start, watch, pressed('use', 'uses'), pressed('run', 'runs'), ...rules]),
      ...documents,
    ],
    heroWith('kit.use'),
  )
}
const played = (game, ticks = 300, seed = 1) =>
  play(game, { kind: 'bot', bot: 'bot.test', ticks, seed })
const POST = { target: "entity('post')" }

describe('tasks', () => {
  test.each([
    ['chase', { withinM: 2 }, { apart: expect.closeTo(2, 0), runs: 1 }],
    ['flee', { safeM: 9, gait: 'walk' }, { apart: expect.closeTo(9, 0), runs: 0 }],
    [
      'steer',
      { toward: 'target.pos + dir(90)' },
      { x: expect.closeTo(20.5, 0), z: expect.closeTo(17.5, 0) },
    ],
    ['go_to', { at: 'vec(3, 0, 2)' }, { x: expect.closeTo(3, 0), z: expect.closeTo(2, 0) }],
  ])('%s is done by stick and keys', (task, params, end) => {
    const game = field([bot(doing(task, params), POST)], [], [ledge(3, { gaps: 1, gapTiles: 2 })])
    const { vars: values, problems } = played(game, 1200)
    expect(problems).toEqual([])
    expect(values).toMatchObject(end)
  })

  test('patrol strolls within its radius, by the seed', () => {
    const game = field([bot(doing('patrol', { radiusM: 3, pauseSec: 0 }))])
    const [a, b] = [1, 2].map((seed) => played(game, 200, seed).vars)
    expect(a.x).not.toBe(b.x)
    expect(Math.hypot(a.x - 16.5, a.z - 16.5)).toBeLessThan(3.3)
  })

  test('one that is done, or finds no way, lets the Bot go on', () => {
    const states = [
      { id: 'climb', task: { task: 'go_to', at: 'vec(3, 0, 2)' } },
      { id: 'use', task: { task: 'use' } },
      { id: 'cheer', hold: ['run'] },
    ]
    const transitions = [
      { from: 'climb', to: 'use', done: true },
      { from: 'use', to: 'cheer', done: true },
    ]
    const used = { on: 'use.used', do: [setVar('taken', 'self.id')] }
    const game = field(
      [bot(states, { ...POST, transitions, until: 'var.runs == 1' })],
      [used],
      [ledge(3)],
    )
    const { vars: values, problems, ticks } = played(game)
    expect(values.taken).toBe('post')
    expect(ticks).toBeLessThan(100)
    expect(problems).toMatchObject([{ severity: 'warning', code: 'move.no_way' }])
  })
})

test('it holds, presses, waits and hears events, in states and their parents', () => {
  const states = [
    { id: 'tap', parent: 'busy', press: ['use'] },
    { id: 'rest', parent: 'busy' },
    { id: 'busy', hold: ['run'] },
  ]
  const transitions = [
    { from: 'tap', to: 'rest', afterSec: 0.1 },
    {
      from: 'rest',
      to: 'tap',
      on: 'entity.spawned',
      when: "event.self.id == 'late' and self == player",
    },
  ]
  const game = field(
    [bot(states, { transitions })],
    [at(20, spawn('post')), at(40, spawn('post', { id: 'late' }))],
  )
  expect(played(game, 39).vars).toMatchObject({ uses: 3, runs: 1 })
  expect(played(game, 99).vars).toMatchObject({ uses: 6, runs: 1 })
})

test('its run is plain input: it replays, and its rolls move nothing in the game', () => {
  const whim = doing('steer', { toward: 'self.pos + dir(random() * 180)' })
  const game = field([bot(whim)])
  const first = played(game)
  const again = play(game, { kind: 'replay', run: first.run, file: 'a.replay' })
  expect(again.problems).toEqual([])
  expect(again.stateHash).toBe(first.stateHash)
  expect(first.vars.z).toBeGreaterThan(20)
})

test('a tour lets it play for a while', () => {
  const game = field([bot(doing('steer', { toward: 'self.pos + dir(90)' }))])
  const { vars: values, ticks } = play(game, {
    kind: 'tour',
    file: 'a.tour',
    text: 'bot bot.test 1',
  })
  expect([ticks, values.z]).toEqual([60, expect.closeTo(19.5, 6)])
})

describe('screens', () => {
  const GIFTS = {
    kind: 'Table',
    id: 'table.gifts',
    columns: [{ id: 'worth' }],
    rows: [1, 3, 9, 2].map((worth) => ({ id: `gift${worth}`, worth })),
  }
  const list = { type: 'list', table: 'table.gifts', closes: true, do: [setVar('taken', 'row.id')] }
  const button = { type: 'button', text: 'More', do: [addVar('uses')] }
  const SCREENS = [
    { kind: 'Screen', id: 'ui.gifts', widgets: [{ id: 'gifts', widget: list }] },
    { kind: 'Screen', id: 'ui.bag', opensWith: 'creep', widgets: [{ id: 'more', widget: button }] },
  ]
  const OPEN = at(5, act('open_screen', { screen: 'ui.gifts', pause: true, closable: false }))
  const choosing = (...choose) =>
    field([GIFTS, ...SCREENS, bot([{ id: 'idle' }], { choose })], [OPEN])
  const wish = { screen: 'ui.gifts', widget: 'gifts', table: 'table.gifts' }

  test('it takes the row that it prefers, of those that it may', () => {
    const game = choosing({ ...wish, where: 'row.worth < 5', prefer: 'row.worth' })
    expect([1, 2, 3].map((seed) => played(game, 40, seed).vars.taken)).toEqual(
      Array(3).fill('gift3'),
    )
  })

  test('with no wish, it answers at random', () => {
    const game = choosing()
    const taken = new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => played(game, 40, seed).vars.taken))
    expect(taken.size).toBeGreaterThan(1)
    expect(taken).not.toContain('')
  })

  test.each([
    ['bot.test', false],
    ['bot.test', true],
    ['random', false],
    ['random', true],
  ])('in a tour, %s answers a screen that the game opens, with pause %s', (id, pause) => {
    const open = at(5, act('open_screen', { screen: 'ui.gifts', pause, closable: false }))
    const game = field([GIFTS, ...SCREENS, bot([{ id: 'idle' }])], [open])
    const { problems, vars: values } = play(game, {
      kind: 'tour',
      file: 'a.tour',
      text: `bot ${id} 30`,
    })
    expect(problems).toEqual([])
    expect(values.taken).toMatch(/^gift/)
  })

  test.each(['bot.test', 'random'])('%s leaves a screen that has nothing to choose', (id) => {
    const note = { kind: 'Screen', id: 'ui.note', frame: 'slate' }
    const open = at(5, act('open_screen', { screen: 'ui.note', pause: true }))
    const closed = { on: 'screen.closed', do: [setVar('taken', 'event.screen')] }
    const game = field([note, bot([{ id: 'idle' }])], [open, closed])
    expect(play(game, { kind: 'bot', bot: id, ticks: 1800 }).vars.taken).toBe('ui.note')
  })

  test('its task waits for a screen to go, and is not taken to be stuck', () => {
    const wait = { kind: 'Screen', id: 'ui.wait', openWhile: 'game.tick > 5 and game.tick < 900' }
    const game = field([wait, bot(doing('use', { what: "'post'" }))])
    expect(played(game, 1200).problems).toEqual([])
  })

  test('in a tour, it does not play behind a screen that the player opened', () => {
    const text = 'press creep; bot bot.test 1'
    const { problems } = play(choosing(), { kind: 'tour', file: 'a.tour', text })
    expect(problems.map(({ code }) => code)).toEqual(['tour.no_control'])
  })

  test('it taps a button on a screen that the player could open', () => {
    expect(
      played(choosing({ screen: 'ui.bag', widget: 'more', where: 'var.uses < 3' })).vars.uses,
    ).toBe(3)
  })

  test.each([
    [{ ...wish, widget: 'gift' }, /no button or list "gift".*gifts/],
    [{ screen: 'ui.bag', widget: 'more', table: 'table.gifts' }, /does not list table.gifts/],
  ])('a wish that does not fit is refused: %#', (given, words) => {
    expect(() => choosing(given)).toThrow(words)
  })
})

test.each([
  [bot(doing('search')), /A bot has no task "search".*chase/],
  [
    { kind: 'StateMachine', id: 'sm.a', initial: 'only', states: doing('use', { what: "'a'" }) },
    /A body has no task "use"/,
  ],
])('a task for the wrong doer is refused: %#', (document, words) => {
  expect(() => field([document])).toThrow(words)
})
