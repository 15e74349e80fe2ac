import { expect, test } from 'vitest'
import { Compiler } from '#engine/pack/compiler'
import { templates } from '#templates'
import { checks } from '../../checks'
import { kits } from '../../index'

const compiler = new Compiler({ kits, templates, checks })

/** Each problem of the screens and sounds among these documents, as its code and its words. */
function problemsOf(documents, manifest = {}) {
  const game = { kind: 'GameManifest', id: 'game.a', template: { id: 'tpl.logic' }, ...manifest }
  const files = { 'game.json': JSON.stringify(game), 'all.json': JSON.stringify(documents) }
  const { diagnostics } = compiler.compile(files, { level: 'L1' })
  return diagnostics
    .filter(({ code }) => /^(screen|sound)\./.test(code))
    .map(({ code, message, hint }) => `${code}: ${message} ${hint}`)
}

const screen = (widgets, more = {}) => ({ kind: 'Screen', id: 'ui.a', widgets, ...more })

test.each([
  ['bar', '"bind"'],
  ['label', '"text" or "bind"'],
  ['icon', '"icon" or "item"'],
])('a %s needs %s', (type, lack) => {
  expect(problemsOf([screen([{ id: 'w', widget: { type } }])])).toEqual([
    `screen.nothing_to_show: The ${type} "w" has nothing to show. Give it ${lack}.`,
  ])
})

test('a frame taps only a button', () => {
  const tapping = (widget) =>
    problemsOf([
      screen([
        { id: 'box', widget: { type: 'frame', taps: 'inner' } },
        { id: 'inner', parent: 'box', widget },
      ]),
    ])
  expect(tapping({ type: 'button', text: 'On', effect: { type: 'close' } })).toEqual([])
  expect(tapping({ type: 'message' })).toEqual([expect.stringContaining('screen.taps_no_button')])
})

test('only a frame holds widgets', () => {
  const under = (type) =>
    problemsOf([
      screen([
        { id: 'outer', widget: { type } },
        { id: 'inner', parent: 'outer', widget: { type: 'message' } },
      ]),
    ])
  expect(under('frame')).toEqual([])
  expect(under('message')).toEqual([expect.stringContaining('screen.parent_not_frame')])
})

test.each([
  [{ recipe: 'rcp.torch' }, []],
  [{}, ['The command make needs "recipe". Give it in "args".']],
  [{ recipy: 'rcp.torch' }, ['The command make takes no "recipy". Did you mean "recipe"?']],
  [{ recipe: 'rcp.troch' }, ['There is no Recipe "rcp.troch". Did you mean "rcp.torch"?']],
])("a button's command with %j", (args, words) => {
  const widget = { type: 'button', text: 'Go', effect: { type: 'command', command: 'make', args } }
  const documents = [screen([{ id: 'go', widget }]), { kind: 'Recipe', id: 'rcp.torch' }]
  expect(problemsOf(documents, { kits: ['kit.crafting'] })).toEqual(
    words.map((each) => `screen.command_args: ${each}`),
  )
})

test.each([
  [{}, 'has no rows'],
  [{ table: 'table.a', tag: 'hen' }, 'has both "table" and "tag"'],
  [{ tag: 'hen', hand: 'offer' }, 'A hand holds rows of a Table'],
])('a list with %j has no one source', (source, words) => {
  const draw = { action: 'draw', table: 'table.a', into: 'offer' }
  const documents = [
    screen([{ id: 'all', widget: { type: 'list', ...source } }]),
    { kind: 'Table', id: 'table.a' },
    { kind: 'Archetype', id: 'arch.hen', tags: ['hen'] },
    { kind: 'RuleSet', id: 'rules.a', rules: [{ id: 'a', on: 'game.start', do: [draw] }] },
  ]
  expect(problemsOf(documents)).toEqual([expect.stringContaining(words)])
})

test.each([
  [{}, {}, 'does nothing'],
  [{ do: [{ action: 'close_screen' }] }, { lost: 'ui.a' }, 'would never be done'],
  [{ effect: { type: 'command', command: 'tap' } }, {}, 'Screens send tap by themselves'],
])('a button with %j under the flow %j is of no use', (fields, flow, words) => {
  const button = { id: 'go', widget: { type: 'button', text: 'Go', ...fields } }
  expect(problemsOf([screen([button])], { flow })).toEqual([expect.stringContaining(words)])
})

test('a title must lead somewhere', () => {
  const titled = (type) =>
    problemsOf([screen([{ id: 'go', widget: { type: 'button', text: 'Go', effect: { type } } }])], {
      flow: { title: 'ui.a' },
    })
  expect(titled('start')).toEqual([])
  expect(titled('quit')).toEqual([expect.stringContaining('screen.no_start')])
})

test('a `do` is of no use on a screen that only the title leads to', () => {
  const button = (id, effect, actions = []) => ({
    id,
    widget: { type: 'button', text: id, effect, do: actions },
  })
  const menu = screen([button('go', { type: 'open', screen: 'ui.slots' })])
  const slots = screen([button('load', { type: 'load' }, [{ action: 'save_game' }])], {
    id: 'ui.slots',
  })
  const opener = {
    kind: 'RuleSet',
    id: 'rules.a',
    rules: [{ id: 'a', on: 'game.start', do: [{ action: 'open_screen', screen: 'ui.slots' }] }],
  }
  const title = { flow: { title: 'ui.a' } }
  expect(problemsOf([menu, slots], title)).toEqual([expect.stringContaining('never be done')])
  expect(problemsOf([menu, slots, opener], title)).toEqual([])
  expect(problemsOf([menu, slots], { flow: { pause: 'ui.a' } })).toEqual([])
})

test('a button loads only a slot that something fills', () => {
  const button = (id, type, slot) => ({
    id,
    widget: { type: 'button', text: id, effect: { type, slot } },
  })
  const loading = (slot) =>
    problemsOf([screen([button('keep', 'save', 'shrine'), button('back', 'load', slot)])])
  expect(['shrine', 'slot2', 'autosave'].flatMap(loading)).toEqual([])
  expect(loading('shrin')).toEqual([expect.stringMatching(/^screen.empty_slot.*mean "shrine"/)])
})

test('one action opens one screen', () => {
  const input = { kind: 'InputMap', id: 'input.a', actions: [{ id: 'map' }] }
  const screens = ['ui.a', 'ui.b'].map((id) => screen([], { id, opensWith: 'map' }))
  expect(problemsOf([input, ...screens])).toEqual([
    expect.stringContaining('"map" opens ui.a already, so it never opens ui.b.'),
  ])
})

test('a mix that can clip, and a bed that is no loop, are warned of', () => {
  const mixed = (levelDb, loop) =>
    problemsOf(
      [
        { kind: 'Sound', id: 'snd.bang', builder: 'synth.sfx', levelDb },
        { kind: 'Sound', id: 'snd.wind', builder: 'synth.sfx', levelDb: -12, loop },
        { kind: 'Soundscape', id: 'scape.a', beds: [{ id: 'wind', cue: 'snd.wind' }] },
      ],
      { kits: ['kit.synth'] },
    )
  expect(mixed(-3, true)).toEqual([])
  expect(mixed(0, true)).toEqual([
    expect.stringMatching(/^sound.clips.*snd.bang, snd.wind.*each by 2,/),
  ])
  expect(mixed(-12, false)).toEqual([expect.stringContaining('sound.not_a_loop')])
})
