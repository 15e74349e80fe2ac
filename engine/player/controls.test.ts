import { describe, expect, test } from 'vitest'
import { gameOf } from '#kits/rig'
import { Controls } from './controls'
import { settingsIn } from './settings'
import { touchLayout, withoutTabHints } from './touch/touch-layout'

const ACTIONS = [
  { id: 'move_up', keys: ['KeyW', 'ArrowUp'] },
  { id: 'use', keys: ['KeyE'], pad: ['a'] },
  { id: 'strike_hard', keys: ['KeyF', 'KeyJ'], pad: ['x'] },
  { id: 'carry', touch: 'Bag' },
  { id: 'cheat', touch: '' },
  { id: 'confirm', keys: ['Enter', 'KeyE'], pad: ['a'] },
]
const INPUT = { kind: 'InputMap', id: 'input.all', actions: ACTIONS }
const game = gameOf([INPUT, { kind: 'Screen', id: 'ui.carry', opensWith: 'carry' }])

const rebound = (...changes) =>
  changes.reduce(
    (controls, change) => Controls.of(game, controls.rebound(...change)),
    Controls.of(game),
  )
const keysOf = ({ actions }) =>
  Object.fromEntries(actions.map(({ id, keys }) => [id, keys.join(' ')]))

describe('rebinding', () => {
  test('replaces the first key, which hints then show by the player’s layout', () => {
    const controls = rebound(['strike_hard', 'keys', 'KeyQ'])
    expect(keysOf(controls).strike_hard).toBe('KeyQ KeyJ')
    expect(controls.actionsOf('keys', 'KeyF')).toEqual([])
    expect(controls.capOf('strike_hard', false, new Map([['KeyQ', 'a']]))).toBe('A')
  })

  test('swaps with an action that had the key, unless only one of them works on screens', () => {
    expect(keysOf(rebound(['strike_hard', 'keys', 'KeyE']))).toMatchObject({
      strike_hard: 'KeyE KeyJ',
      use: 'KeyF',
      confirm: 'Enter KeyE',
    })
    expect(keysOf(rebound(['move_up', 'keys', 'Enter'])).confirm).toBe('KeyW KeyE')
  })

  test('to one of its own keys only puts that first', () => {
    expect(keysOf(rebound(['move_up', 'keys', 'ArrowUp'])).move_up).toBe('ArrowUp KeyW')
    expect(keysOf(rebound(['use', 'keys', 'KeyE']))).toEqual(keysOf(rebound()))
  })

  test('of the pad leaves the keys, and both survive storage', () => {
    const bindings = rebound(['use', 'keys', 'KeyU']).rebound('use', 'pad', 'x')
    const controls = Controls.of(game, settingsIn(structuredClone({ bindings })).bindings)
    expect([controls.capOf('use'), controls.capOf('use', true)]).toEqual(['U', 'X'])
    expect(controls.actionsOf('pad', 'a')).toEqual(['strike_hard', 'confirm'])
  })
})

test.each([undefined, 'text', { volume: 'loud', bindings: [] }, { volume: 9 }])(
  'settings stored as %j are the game’s own',
  (stored) => expect(settingsIn(stored)).toEqual({ volume: 1, bindings: { keys: {}, pad: {} } }),
)

test('touch controls are made from the InputMap', () => {
  expect(touchLayout(game)).toEqual({
    hasStick: true,
    buttons: [
      { action: 'use', label: 'Use' },
      { action: 'strike_hard', label: 'Strike hard' },
    ],
    tabs: [{ action: 'carry', label: 'Bag' }],
  })
  const { hasStick, buttons } = touchLayout(gameOf([{ ...INPUT, actions: ACTIONS.slice(-1) }]))
  expect([hasStick, buttons]).toEqual([false, [{ action: 'confirm', label: 'Confirm' }]])
})

test('a HUD does not hint at what has a tab on the touch screen', () => {
  const hint = (action) => ({ type: 'hint', action })
  const frame = (...children) => ({ type: 'frame', children })
  const hud = [frame(hint('carry')), frame(hint('use'), hint('carry'))]
  expect(withoutTabHints(hud, touchLayout(game))).toEqual([frame(hint('use'))])
})
