import { expect, test } from 'vitest'
import { act, addVar, vars } from '#kits/core/shorthand'
import { gameOf } from '#kits/rig'
import { Playback } from '../run/playback'
import { Recorder } from '../run/recorder'
import { Session } from './session'

const button = (id, effect, ...actions) => ({
  id,
  widget: { type: 'button', text: id, effect, do: actions },
})
const BUTTONS = [
  button('keep', { type: 'save' }, addVar('n')),
  button('leave', { type: 'quit' }, addVar('n'), act('save_game', { slot: 'left' })),
  button('yield', { type: 'save', slot: 'end' }, act('end_game', { outcome: 'lose' })),
]
const SELL = { type: 'list', tag: 'hen', do: [act('despawn', { target: 'it' })] }
const screen = (id, widgets, more) => ({ kind: 'Screen', id: `ui.${id}`, widgets, ...more })
const game = gameOf(
  [
    vars({ n: 0 }),
    { kind: 'Archetype', id: 'arch.hen', tags: ['hen'] },
    screen('title', [button('begin', { type: 'start' })]),
    screen('lost', [button('again', { type: 'start' })]),
    screen('hud', BUTTONS),
    screen('pause', BUTTONS),
    screen(
      'shop',
      [
        button('buy', undefined, addVar('n')),
        { id: 'sell', widget: SELL },
        button('done', { type: 'close' }),
      ],
      { opensWith: 'shop' },
    ),
    { kind: 'InputMap', id: 'input.a', actions: [{ id: 'shop' }, { id: 'confirm' }] },
  ],
  { manifest: { flow: { title: 'ui.title', lost: 'ui.lost', hud: 'ui.hud', pause: 'ui.pause' } } },
)

function started(open) {
  const session = new Session(new Recorder(game))
  session.begin(1, { title: false })
  if (open) session.open(open)
  return session
}

test.each([undefined, 'ui.pause'])('a button on %s saves what its own `do` did', (open) => {
  const session = started(open)
  session.advance({ choose: 'keep' })
  session.load('slot1')
  expect(session.sim.vars().n).toBe(1)
})

test.each([undefined, 'ui.pause'])('a button on %s can save and quit', (open) => {
  const session = started(open)
  session.advance({ choose: 'leave' })
  expect([session.phase, session.sim.vars().n]).toEqual(['title', 0])
  session.load('left')
  expect(session.sim.vars().n).toBe(1)
})

test('a game that a button ends is not saved', () => {
  const session = started('ui.pause')
  session.advance({ choose: 'yield' })
  expect([session.sim.look('game.outcome').of(0), [...session.slots.keys()]]).toEqual(['lose', []])
})

test('the focus passes from a row that has gone to the next, the last, and then what follows', () => {
  const session = started('ui.shop')
  session.recorder.stage(act('spawn', { arch: 'arch.hen', count: 3 }))
  const ids = () => session.sim.entities.all.living().map((hen) => session.sim.entities.id.get(hen))
  const confirm = () => session.advance({ taps: ['confirm'] })
  session.advance({ choose: 'sell/hen.1' })
  confirm()
  expect(ids()).toEqual(['hen.0'])
  confirm()
  confirm()
  expect([ids(), session.sim.vars().n, session.openScreen]).toEqual([[], 0, undefined])
})

test('each new game may draw its own seed, and the run still replays', () => {
  const session = started()
  const seeds = [7, 9]
  session.drawSeed = () => seeds.shift()
  session.advance({ choose: 'yield' })
  session.advance({ choose: 'again' })
  expect(session.sim.seed).toBe(7)
  session.advance({ choose: 'leave' })
  session.advance({ choose: 'begin' })
  session.advance({ choose: 'keep' })
  expect(session.sim.seed).toBe(9)
  const { run } = session.recorder
  const playback = new Playback(run, new Map([[run.bundle, game]]))
  playback.playTo(run.steps)
  expect([playback.sim.seed, playback.sim.hash()]).toEqual([9, session.sim.hash()])
})
