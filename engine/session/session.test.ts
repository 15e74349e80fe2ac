import { describe, expect, test } from 'vitest'
import { gameOf } from '#kits/rig'
import { Recorder } from '../run/recorder'
import { Session } from './session'

const ACTIONS = 'move_up move_down move_left move_right use carry make pause confirm back quit'
const button = (id, type, more = {}) => ({
  id,
  widget: { type: 'button', text: id, effect: { type, ...more } },
})
const screen = (id, widgets, more = {}) => ({ kind: 'Screen', id: `ui.${id}`, widgets, ...more })
const slate = (id, widgets) => screen(id, widgets, { frame: 'slate', heading: id, opensWith: id })

const DOCUMENTS = [
  { kind: 'InputMap', id: 'input.all', actions: ACTIONS.split(' ').map((id) => ({ id })) },
  { kind: 'Stats', id: 'stats.all', vars: [{ id: 'presses', default: 0 }] },
  { kind: 'Biome', id: 'biome.flat', grounds: [{ id: 'grass' }], water: { level: 0 } },
  { kind: 'WorldGen', id: 'gen.flat', sizeTiles: [8, 8], biome: 'biome.flat' },
  { kind: 'Item', id: 'item.wood', name: 'Wood' },
  { kind: 'Item', id: 'item.gold', name: 'Gold' },
  { kind: 'Item', id: 'item.torch', name: 'Torch' },
  ...['gold', 'wood'].map((item) => ({
    kind: 'Recipe',
    id: `rcp.from_${item}`,
    timeMin: 0,
    inputs: [{ item: `item.${item}` }],
    outputs: [{ item: 'item.torch' }],
  })),
  {
    kind: 'Archetype',
    id: 'arch.hero',
    holds: [{ item: 'item.wood', count: 2 }],
    components: [{ component: 'move' }, { component: 'use' }],
  },
  {
    kind: 'RuleSet',
    id: 'rules.all',
    rules: [
      { id: 'count', on: 'input.pressed', do: [{ action: 'add_var', var: 'presses', value: 1 }] },
      {
        id: 'lose',
        on: 'input.pressed',
        where: "event.action == 'quit'",
        do: [{ action: 'end_game', outcome: 'lose' }],
      },
    ],
  },
  screen('title', [button('load', 'load'), button('start', 'start')], { frame: 'veil' }),
  screen('hud', [
    button('torch', 'command', { command: 'make', args: { recipe: 'rcp.from_wood' } }),
  ]),
  screen('pause', [
    button('resume', 'close'),
    button('save', 'save'),
    button('shop', 'open', { screen: 'ui.shop' }),
    button('quit', 'quit'),
  ]),
  screen('shop', [
    button('buy', 'command', { command: 'make', args: { recipe: 'rcp.from_wood' } }),
  ]),
  screen('lost', [button('again', 'start')]),
  slate('carry', [{ id: 'things', widget: { type: 'list', rows: 'carried' } }]),
  slate('make', [{ id: 'recipes', widget: { type: 'list', rows: 'recipes', closes: true } }]),
]

const manifest = {
  kits: ['kit.crafting'],
  player: { arch: 'arch.hero' },
  flow: { title: 'ui.title', hud: 'ui.hud', pause: 'ui.pause', lost: 'ui.lost' },
}
const game = gameOf(DOCUMENTS, { manifest })

function begun(title = false, played = game) {
  const session = new Session(new Recorder(played))
  session.begin(7, { title })
  return session
}

function press(session, ...actions) {
  for (const action of actions) session.advance({ taps: action.split('+') })
  return session
}

const choicesIn = (session) =>
  session.view().menu.widgets.flatMap((widget) => widget.rows ?? [widget.choice])
const focusOf = (session) => choicesIn(session).find(({ focused }) => focused)?.key

describe('the title', () => {
  test('holds the game at tick 0 and hides the HUD, with the focus on what can be chosen', () => {
    const session = press(begun(true), 'use', 'carry', 'pause', 'back')
    expect([session.phase, session.hasControl, session.sim.tick]).toEqual(['title', false, 0])
    expect(session.view().hud).toBeUndefined()
    expect(choicesIn(session)).toMatchObject([{ reason: 'Nothing is saved.' }, { focused: true }])
  })

  test('starts the very game that one with no title is', () => {
    const [fromTitle, straight] = [press(begun(true), 'confirm'), begun()]
    for (const session of [fromTitle, straight]) press(session, 'use', 'use')
    expect(fromTitle.hasControl).toBe(true)
    expect(fromTitle.sim.hash()).toBe(straight.sim.hash())
  })

  test('is skipped by a game with no screens, which has every key for itself', () => {
    const bare = gameOf(DOCUMENTS.slice(0, 2))
    const session = press(begun(true, bare), 'pause')
    expect([session.hasControl, session.sim.frame.pressed]).toEqual([true, ['pause']])
  })
})

describe('a screen that holds the keys', () => {
  test('lets go of what the game held, and gives it empty frames while time goes on', () => {
    const session = begun()
    session.advance({ down: ['move_up'] })
    expect(session.sim.frame.move).toEqual([0, -1])
    session.advance({ down: ['move_up', 'carry'] })
    expect(session.sim.frame).toMatchObject({ move: [0, 0], down: [], released: ['move_up'] })
    session.advance({ down: ['use'], move: [1, 0], point: [1, 1], clicked: true })
    expect(session.sim.frame).toEqual({
      move: [0, 0],
      aim: [0, 0],
      down: [],
      pressed: [],
      released: [],
    })
    expect([session.sim.tick, session.sim.vars().presses]).toEqual([3, 1])
  })

  test('keeps the key that closed it, until that is pressed again', () => {
    const session = press(begun(), 'carry')
    for (let i = 0; i < 3; i++) session.advance({ down: ['back', 'use', 'move_up'] })
    expect(session.hasControl).toBe(true)
    expect(session.sim.frame).toMatchObject({ move: [0, 0], down: [], pressed: [] })
    session.advance({})
    expect([session.sim.frame.released, session.sim.vars().presses]).toEqual([[], 0])
    session.advance({ down: ['use'] })
    expect(session.sim.frame.pressed).toEqual(['use'])
  })

  test('takes a key that is both `pause` and `back` as one or the other', () => {
    const session = begun()
    const after = (keys) => press(session, keys).openScreen
    const seen = ['carry', 'pause+back', 'pause+back', 'pause+back'].map(after)
    expect(seen).toEqual(['ui.carry', undefined, 'ui.pause', undefined])
  })

  test('turns to its other tab by that tab’s action or by steering, and closes by its own', () => {
    const session = begun()
    const after = (keys) => press(session, keys).openScreen
    const seen = ['carry', 'make', 'move_right', 'move_left', 'make'].map(after)
    expect(seen).toEqual(['ui.carry', 'ui.make', 'ui.carry', 'ui.make', undefined])
  })
})

describe('a choice', () => {
  test('is a command in the next frame, and nothing else', () => {
    const session = press(begun(), 'make')
    expect(session.advance({ taps: ['confirm'] })).toEqual([{ ok: true }])
    expect(session.recorder.run.frames.at(-1)).toMatchObject({
      pressed: [],
      commands: [{ command: 'make', recipe: 'rcp.from_wood' }],
    })
    expect(session.hasControl).toBe(true)
  })

  test('that would be refused says why, and sends nothing', () => {
    const session = press(begun(), 'make', 'move_down', 'confirm')
    expect(choicesIn(session)[0]).toMatchObject({
      focused: true,
      reason: expect.stringMatching(/gold/i),
    })
    expect([session.menuSound, session.sim.frame.commands]).toEqual(['refuse', undefined])
  })

  test('is made by pointer as by keys, and a stale click does nothing', () => {
    const session = press(begun(), 'pause')
    session.advance({ hover: 'quit' })
    expect(focusOf(session)).toBe('quit')
    expect(focusOf(press(session, 'move_down'))).toBe('resume')
    session.advance({ choose: 'recipes/rcp.from_wood' })
    expect(session.phase).toBe('paused')
    session.advance({ choose: 'resume' })
    expect(session.hasControl).toBe(true)
  })

  test('on the HUD leaves the keys with the game', () => {
    const session = begun()
    session.advance({ choose: 'torch', down: ['use'] })
    expect(session.sim.frame).toMatchObject({ down: ['use'], commands: [{ command: 'make' }] })
  })

  test('while the game waits takes the one tick that its command needs', () => {
    const session = press(begun(), 'pause', 'move_up', 'move_up', 'confirm', 'use')
    expect([session.openScreen, session.sim.tick]).toEqual(['ui.shop', 0])
    press(session, 'confirm', 'back')
    expect([session.openScreen, session.sim.tick]).toEqual(['ui.pause', 1])
  })
})

describe('saves', () => {
  test('outlast quitting, and open paused from a screen', () => {
    const session = press(begun(), 'use', 'pause', 'move_down', 'confirm')
    const saved = session.sim.hash()
    expect(session.view().notice).toMatch(/^Saved/)
    session.advance({ choose: 'quit' })
    expect([session.phase, session.sim.tick, focusOf(session)]).toEqual(['title', 0, 'load'])
    press(session, 'confirm')
    expect([session.phase, session.sim.hash()]).toEqual(['paused', saved])
  })

  test('are continued from the one that was written last', () => {
    const title = screen('title', [button('on', 'continue'), button('start', 'start')])
    const others = DOCUMENTS.filter(({ id }) => id !== title.id)
    const session = begun(true, gameOf([...others, title], { manifest }))
    expect(choicesIn(session)[0].reason).toBe('Nothing is saved.')
    press(session, 'confirm')
    for (const slot of ['camp', 'autosave', 'camp']) press(session, 'use').save(slot)
    session.quit()
    expect([press(session, 'confirm').phase, session.sim.tick]).toEqual(['paused', 3])
  })

  test('that are not there are refused by name', () => {
    const session = begun()
    session.save('camp')
    expect(() => session.load('cmap')).toThrow(
      expect.objectContaining({ code: 'session.empty_slot', hint: 'Did you mean "camp"?' }),
    )
  })
})

test('an ending stops the game, and its screen starts a fresh one on the same seed', () => {
  const session = press(begun(), 'quit', 'use', 'back', 'pause')
  expect(press(begun(), 'quit').menuSound).toBe('lost')
  expect([session.phase, session.openScreen, session.sim.tick]).toEqual(['lost', 'ui.lost', 1])
  expect(press(session, 'confirm').sim.hash()).toBe(begun().sim.hash())
})

test('a held screen is in the view and the run, and takes no key', () => {
  const session = begun()
  session.holdScreen('ui.title')
  press(session, 'confirm')
  expect([session.view().menu.id, session.sim.vars().presses]).toEqual(['ui.title', 1])
  session.holdScreen()
  const marks = session.recorder.run.marks.filter(({ type }) => type === 'screen')
  expect(marks).toMatchObject([
    { step: 0, screen: 'ui.title' },
    { step: 1, screen: null },
  ])
  expect(() => session.holdScreen('ui.titel')).toThrow('There is no Screen "ui.titel".')
})

test('an edit keeps the open screen, unless it takes that away', () => {
  const session = press(begun(), 'carry')
  const without = (id) =>
    gameOf(
      DOCUMENTS.filter((document) => document.id !== id),
      { manifest },
    )
  session.rebundle(without('ui.make'))
  expect(session.view().menu.tabs.map(({ screen: id }) => id)).toEqual(['ui.carry'])
  session.rebundle(without('ui.carry'))
  expect(session.hasControl).toBe(true)
})
