import { expect, test } from 'vitest'
import { boot, play } from '#kits/rig'
import { screensOf } from './screens'

const WORLD = [
  {
    kind: 'Stats',
    id: 'stats.all',
    stats: [{ id: 'health', default: 2.5 }],
    vars: [{ id: 'name', default: '<b>Ada</b>' }],
  },
  { kind: 'Archetype', id: 'arch.hero' },
  { kind: 'Item', id: 'item.key', icon: 'key' },
  { kind: 'IconSet', id: 'icons.all', icons: [{ id: 'key' }, { id: 'hand' }] },
  { kind: 'InputMap', id: 'input.all', actions: [{ id: 'use' }] },
]

const withHud = (...widgets) =>
  boot(
    [
      ...WORLD,
      {
        kind: 'Screen',
        id: 'ui.hud',
        widgets: widgets.map((each, i) => ({ id: `w${i}`, ...each })),
      },
    ],
    { manifest: { player: { arch: 'arch.hero' }, flow: { hud: 'ui.hud' } } },
  )
const shown = (sim) => screensOf(sim).view(undefined).hud.widgets

test.each([
  [{ type: 'label', text: 'I am {var.name}' }, undefined, { text: 'I am <b>Ada</b>' }],
  [{ type: 'label' }, 'player.health * 2', { text: '5' }],
  [{ type: 'label', style: 'title' }, undefined, { text: 'game.test' }],
  [{ type: 'bar', max: 10 }, 'player.health', { share: 0.25 }],
  [{ type: 'bar', max: 1 }, 'player.health', { share: 1 }],
  [{ type: 'bar', max: 0 }, 'player.health', { share: 0 }],
  [{ type: 'cells', max: 4 }, 'player.health', { shares: [1, 1, 0.5, 0] }],
  [{ type: 'cells', max: 10, perCell: 5 }, 'player.health', { shares: [0.5, 0] }],
  [{ type: 'cells', max: 1e12 }, 0, { shares: Array(60).fill(0) }],
  [{ type: 'cells', max: -3 }, 0, { shares: [] }],
  [{ type: 'icon', icon: 'hand', item: "'item.key'" }, undefined, { icon: 'key' }],
  [{ type: 'icon', icon: 'hand', item: "''" }, undefined, { icon: 'hand' }],
  [{ type: 'hint', action: 'use', text: 'Open' }, undefined, { action: 'use', text: 'Open' }],
])('%j bound to %s', (widget, bind, view) => {
  expect(shown(withHud({ widget, bind }))).toMatchObject([view])
})

test('a frame holds its widgets in order, and goes when none of them shows', () => {
  const sim = withHud(
    { parent: 'w1', widget: { type: 'label', text: 'first' } },
    { widget: { type: 'frame' }, anchor: 'top' },
    { parent: 'w1', widget: { type: 'label', text: 'later' }, visible: 'game.tick > 0' },
    { widget: { type: 'frame', plate: true } },
    { parent: 'w3', widget: { type: 'hint', action: 'use', text: '' } },
  )
  expect(shown(sim)).toMatchObject([{ anchor: 'top', children: [{ text: 'first' }] }])
  expect(shown(play(sim, 1))).toMatchObject([{ children: [{ text: 'first' }, { text: 'later' }] }])
})

test('a message stays for its time', () => {
  const sim = withHud({ widget: { type: 'message', holdSec: 1 } })
  sim.stage({ action: 'show_message', text: 'Cold.' })
  expect([shown(play(sim, 59))[0].text, shown(play(sim, 1))[0].text]).toEqual(['Cold.', ''])
})

test('looking changes nothing and warns of nothing, even at an entity that has gone', () => {
  const sim = withHud({ widget: { type: 'label', text: '{player.health}' } })
  sim.stage({ action: 'despawn', target: 'player' })
  const before = sim.hash()
  expect(shown(sim)).toEqual([])
  expect([sim.hash(), sim.problems]).toEqual([before, []])
})

test.each([
  { widget: { type: 'bar' }, bind: 'random()' },
  { widget: { type: 'bar', max: 'random()' }, bind: 1 },
  { widget: { type: 'label', text: '{random()}' } },
  { widget: { type: 'message' }, visible: 'random() < 1' },
])('a random stream is out of reach of %j', (widget) => {
  expect(() => withHud(widget)).toThrow(/random/)
})

test('a game with no HUD and no Style shows its variables, messages and ending', () => {
  const sim = boot(WORLD)
  sim.stage({ action: 'show_message', text: 'Well done.' })
  sim.stage({ action: 'end_game', outcome: 'win' })
  const texts = shown(sim)
    .flatMap((widget) => widget.children ?? widget)
    .map(({ text }) => text)
  expect(texts).toEqual(['game.test', 'Tick 0', 'name: <b>Ada</b>', 'Well done.', 'You won'])
})
