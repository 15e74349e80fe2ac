import { describe, expect, test } from 'vitest'
import { firstDrift, gameOf } from '#kits/rig'
import { inputOf } from '../run/plan'
import { Playback } from '../run/playback'
import { play } from '../run/playthrough'
import { Recorder } from '../run/recorder'
import { Scrubber } from '../run/scrubber'
import { writeTour } from '../run/to-tour/write-tour'
import { answerOf, Why } from '../run/why/why'
import { NO_INPUT } from '../sim/input-frame'
import { screensOf } from './screens'
import { Session } from './session'

const add = (name, value) => ({ action: 'add_var', var: name, value })
const on = (key, ...actions) => ({
  id: key,
  on: 'input.pressed',
  where: `event.action == '${key}'`,
  do: actions,
})
const button = (id, more, placed) => ({
  id,
  widget: { type: 'button', text: id, ...more },
  ...placed,
})
const screen = (id, widgets, more) => ({ kind: 'Screen', id: `ui.${id}`, widgets, ...more })
const KEYS = 'level shop bag talk rest back confirm pause move_down'

const game = gameOf(
  [
    { kind: 'InputMap', id: 'input.all', actions: KEYS.split(' ').map((id) => ({ id })) },
    {
      kind: 'Stats',
      id: 'stats.all',
      stats: [{ id: 'size', default: 2 }],
      vars: ['gold', 'power', 'talking'].map((id) => ({ id, default: 0 })),
    },
    { kind: 'Archetype', id: 'arch.hen', tags: ['hen'] },
    {
      kind: 'Table',
      id: 'table.wares',
      columns: [{ id: 'name', type: 'string' }, { id: 'price' }],
      rows: [
        { id: 'axe', name: 'Axe', price: 1 },
        { id: 'bow', name: 'Bow', price: 5 },
        { id: 'cap', name: 'Cap', price: 2 },
      ],
    },
    {
      kind: 'RuleSet',
      id: 'rules.all',
      rules: [
        { id: 'hens', on: 'game.start', do: [{ action: 'spawn', arch: 'arch.hen', count: 2 }] },
        on(
          'level',
          { action: 'draw', table: 'table.wares', count: 2, into: 'offer' },
          { action: 'open_screen', screen: 'ui.level', pause: true, closable: false },
        ),
        on('shop', { action: 'open_screen', screen: 'ui.shop' }),
        on('talk', add('talking', 1)),
        on('rest', { action: 'save_game', slot: 'camp' }, add('gold', 7)),
      ],
    },
    { kind: 'Bot', id: 'bot.eager', initial: 'ask', states: [{ id: 'ask', press: ['level'] }] },
    screen('title', [button('rich', { effect: { type: 'start' }, do: [add('gold', 100)] })]),
    screen('hud', [
      button('dig', { do: [add('gold', 1)] }),
      { id: 'late', widget: { type: 'frame' }, visible: 'var.gold > 1' },
      button('bet', { do: [add('gold', 'floor(random() * 1000)')] }, { parent: 'late' }),
    ]),
    screen('pause', [button('resume', { effect: { type: 'close' } })]),
    screen('level', [
      {
        id: 'offers',
        widget: {
          type: 'list',
          table: 'table.wares',
          hand: 'offer',
          closes: true,
          do: [add('power', 'row.price')],
        },
      },
    ]),
    screen('shop', [
      {
        id: 'wares',
        widget: {
          type: 'list',
          table: 'table.wares',
          where: 'row.price != 2',
          label: '{index + 1}. {row.name}',
          note: '{row.price} gold',
          enabled: 'var.gold >= row.price',
          reason: 'You need {row.price - var.gold} more.',
          do: [add('gold', '-row.price')],
        },
      },
    ]),
    screen(
      'bag',
      [
        {
          id: 'hens',
          widget: {
            type: 'list',
            tag: 'hen',
            count: 'it.size',
            do: [{ action: 'despawn', target: 'it' }, { action: 'close_screen' }],
          },
        },
      ],
      { opensWith: 'bag', pauses: true },
    ),
    screen('talk', [button('bye', { do: [add('talking', -1)] })], { openWhile: 'var.talking > 0' }),
  ],
  { manifest: { flow: { title: 'ui.title', hud: 'ui.hud', pause: 'ui.pause' } } },
)

function after(...keys) {
  const session = new Session(new Recorder(game))
  session.begin(1, { title: false })
  for (const key of keys) session.advance(KEYS.includes(key) ? { taps: [key] } : { choose: key })
  return session
}
const rowsOn = (session) => session.view().menu.widgets[0].rows
const tap = (id, widget, row = '') => ({ command: 'tap', screen: `ui.${id}`, widget, row })

describe('a screen that the game opens', () => {
  test('shows its author the first rows until its hand is drawn, and the player none', () => {
    const labels = (view) => view.menu.widgets[0].rows.map(({ label }) => label)
    const before = screensOf(after().sim)
    expect(labels(before.specimen('ui.level'))).toEqual(['axe', 'bow', 'cap'])
    expect(labels(before.view('ui.level'))).toEqual([])
    const { sim } = after('level')
    expect(labels(screensOf(sim).specimen('ui.level'))).toEqual(sim.tables.hand('offer'))
  })

  test('holds the game until a row is chosen, and cannot be backed out of', () => {
    const session = after('level', 'back', 'shop')
    expect([session.phase, session.openScreen, session.sim.tick]).toEqual(['paused', 'ui.level', 1])
    const [, second] = session.sim.tables.hand('offer')
    session.advance({ taps: ['move_down'] })
    session.advance({ taps: ['confirm'] })
    expect([session.hasControl, session.sim.tick]).toEqual([true, 2])
    expect(session.sim.vars().power).toBe(session.sim.tables.cell('table.wares', second, 'price'))
  })

  test('does not stop a player who was walking, and holds the key all through', () => {
    const frameAfter = (before) => {
      const session = after()
      const down = ['move_down']
      for (const taps of [['level'], [], ['confirm'], []]) {
        session.advance({ down: taps[0] === 'level' ? before : down, taps })
      }
      return session.sim.frame
    }
    expect(frameAfter(['move_down'])).toMatchObject({ move: [0, 1], pressed: ['move_down'] })
    expect(frameAfter([])).toMatchObject({ move: [0, 0], down: [] })
  })

  test('lets the pause screen go over it', () => {
    expect(after('level', 'pause').openScreen).toBe('ui.pause')
    expect(after('level', 'pause', 'resume').openScreen).toBe('ui.level')
  })

  test('closes on `back`, by a command that the run holds', () => {
    const session = after('shop', 'back')
    expect(session.hasControl).toBe(true)
    expect(session.recorder.run.frames.at(-1).commands).toEqual([
      { command: 'close_screen', screen: 'ui.shop' },
    ])
  })

  test('is open again after a load, with the same rows', () => {
    const session = after('level')
    const rows = rowsOn(session)
    session.save('a')
    session.advance({ taps: ['confirm'] })
    session.load('a')
    expect([session.openScreen, rowsOn(session)]).toEqual(['ui.level', rows])
  })

  test('follows `openWhile`', () => {
    expect(after('talk', 'back').openScreen).toBe('ui.talk')
    expect(after('talk', 'bye').openScreen).toBeUndefined()
  })
})

describe('rows', () => {
  test('of a Table are filtered, worded and greyed', () => {
    expect(rowsOn(after('dig', 'shop'))).toMatchObject([
      { key: 'wares/axe', label: '1. Axe', note: '1 gold', reason: undefined },
      { key: 'wares/bow', label: '2. Bow', reason: 'You need 4 more.' },
    ])
  })

  test("of entities act on theirs, and may close a screen of the player's own", () => {
    const session = after('bag')
    expect(rowsOn(session)).toMatchObject([{ label: 'hen.0', count: 2 }, { label: 'hen.1' }])
    session.advance({ choose: 'hens/hen.1' })
    session.advance({ taps: ['bag'] })
    expect(rowsOn(session).map(({ label }) => label)).toEqual(['hen.0'])
  })
})

test.each([
  ['on a closed screen', [], tap('shop', 'wares', 'axe')],
  ['under another screen', ['level'], tap('hud', 'dig')],
  ['in a hidden frame', [], tap('hud', 'bet')],
  ['on a row that is filtered out', ['dig', 'dig', 'shop'], tap('shop', 'wares', 'cap')],
  ['on a greyed row', ['shop'], tap('shop', 'wares', 'axe')],
  ['on the title, once the game is under way', ['dig'], tap('title', 'rich')],
  ['on no widget', [], tap('hud', 'constructor')],
  ['to close what must be answered', ['level'], { command: 'close_screen', screen: 'ui.level' }],
])('a command %s is refused, and changes nothing', (_, keys, command) => {
  const [asked, idle] = [after(...keys).sim, after(...keys).sim]
  expect(asked.step({ ...NO_INPUT, commands: [command] })).toMatchObject([{ ok: false }])
  idle.step(NO_INPUT)
  expect(asked.hash()).toBe(idle.hash())
})

test('`save_game` saves the end of its tick', () => {
  const session = after('rest')
  expect(session.slots.get('camp').hash).toBe(session.sim.hash())
})

describe('in a tour', () => {
  const toured = (text) => play(game, { kind: 'tour', file: 't.tour', text }, 'hashes')
  const TOUR = `boot title
    tap rich
    tap bet
    press level
    await screen:ui.level 1
    tap offers 2
    press shop
    tap wares bow
    press back
    assert var.gold >= 95 and var.power > 0 and not screen_open('ui.shop')`

  test('taps play, replay, survive a save at every tick, and become a tour again', () => {
    const { run, problems } = toured(TOUR)
    expect(problems).toEqual([])
    expect(play(game, inputOf(run), 'hashes').run.last).toEqual(run.last)
    expect(firstDrift(after().sim, run.frames)).toBeUndefined()
    expect(writeTour(run, game)).toContain('"widget":"offers"')
  })

  test.each([
    ['tap bet', 'No button or list "bet" is showing. The game is in play, with no screen open.'],
    ['press shop\ntap wares axe', '"wares/axe" is greyed: You need 1 more.'],
    ['press shop\ntap wares 3', '"wares" has no row 3.'],
  ])('%j fails', (text, message) => {
    expect(toured(text).problems).toMatchObject([
      { code: 'tour.tap', message: expect.stringContaining(message) },
    ])
  })

  test('a scrubbed step has the screen and the rows that it had', () => {
    const { run } = toured('press level; tap offers 1; press level; tap offers 1; wait 1')
    const playback = new Playback(run, new Map([[run.bundle, game]]))
    const at = (step) => {
      const sim = playback.seek(step)
      return screensOf(sim)
        .offered()
        .map(({ choice }) => choice.key)
    }
    const offered = rowsOn(after('level')).map(({ key }) => key)
    expect([at(9), at(1), at(2)]).toEqual([[], offered, []])
    expect(run.marks.find(({ type }) => type === 'screen')).toMatchObject({
      step: 1,
      screen: 'ui.level',
    })
  })

  test('why goes back from a change, through the row, to the tap', () => {
    const { run } = toured('tap dig; press shop; tap wares axe; wait 1')
    const scrubber = new Scrubber(run, new Map([[run.bundle, game]]))
    scrubber.playback().playTo(run.steps)
    const { chain } = answerOf(new Why(scrubber).change(run.steps, { name: 'gold' }))
    expect(chain.map(({ title }) => title)).toEqual([
      expect.stringContaining('went from 1 to 0'),
      'add_var',
      expect.stringMatching(/^The command tap .*wares.*axe/),
      "The player's input",
    ])
    expect(chain[1]).toMatchObject({
      site: 'ui.shop#widgets/wares/widget/do/0',
      evidence: [{ readings: [{ src: 'row.price', value: '1' }] }],
    })
  })

  test('a bot in a tour answers a screen that the game waits behind', () => {
    const { problems, vars } = toured('bot bot.eager 1')
    expect([problems, vars.power > 0]).toEqual([[], true])
  })

  test('the random bot gets past a screen that must be answered', () => {
    const { vars } = play(game, { kind: 'bot', bot: 'random', ticks: 2400 }, 'nothing')
    expect(vars.power).toBeGreaterThan(0)
  })
})
