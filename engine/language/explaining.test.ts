import { describe, expect, test } from 'vitest'
import { action, BASE, change, open, ruleSet, steps } from './rig'

function hoverIn(text, file = 'main.json') {
  const { language, path, at, slice } = open({ [file]: text })
  const hover = language.hover(path, at)
  return hover && { ...hover, on: slice(hover.range), facts: Object.fromEntries(hover.facts) }
}

const where = (src) => ruleSet(`"on": "wolf.howled", "for": "foe", "where": "${src}"`)

describe('hover', () => {
  test("on a key gives the field's type, docs, unit, range and default", () => {
    expect(hoverIn(ruleSet('"cool▮downSec": 2'))).toMatchObject({
      on: '"cooldownSec"',
      title: 'cooldownSec: number Expr',
      documentation: expect.stringContaining('fire again'),
      facts: { Unit: 'seconds', Range: 'at least 0' },
    })
    expect(hoverIn(ruleSet('"once": tr▮ue')).facts).toEqual({ Default: 'false' })
  })

  test('on a tag explains what it picks', () => {
    expect(hoverIn(action('{ "action": "des▮pawn" }'))).toMatchObject({
      title: 'action despawn',
      facts: { Fields: 'target', Kit: 'kit.core' },
    })
  })

  test('on a name gives what its author wrote, and where', () => {
    expect(hoverIn(ruleSet('"on": "wolf.h▮owled"'))).toMatchObject({
      title: 'event wolf.howled',
      documentation: 'It calls.',
      facts: { Fields: 'self: entity, loud: bool', 'Defined in': 'beasts/wolf.json' },
    })
    expect(hoverIn(where('tune.pa▮ce > 1'))).toMatchObject({
      on: 'pace',
      title: 'tune.pace: number',
      documentation: 'How fast.',
      facts: { value: '2' },
    })
  })

  test.each([
    [where('var.sc▮ore > 1'), { src: 'var.score', type: 'number' }],
    [where('var.score ▮> 1'), { src: 'var.score > 1', type: 'bool' }],
    [where('self.hea▮lth > 1'), { src: 'self.health', type: 'number', selves: ['arch.wolf'] }],
    [action('{ "action": "add_var", "var": "sc▮ore" }'), { src: 'var.score', type: 'number' }],
    [where('event.lo▮ud'), undefined],
    [where('random() ▮> 0'), undefined],
  ])('in %s watches %j', (text, watch) => {
    expect(hoverIn(text).watch).toEqual(watch)
  })

  test('in a machine, self is any archetype that runs it', () => {
    const text = BASE['beasts/wolf.json'].replace('self.health', 'self.hea▮lth')
    expect(hoverIn(text, 'beasts/wolf.json').watch.selves).toEqual(['arch.wolf'])
  })

  test.each([
    ['main.json', where('cla▮mp(1, 2, 3) > 0'), 'clamp(x: number, lo: number, hi: number): number'],
    ['main.json', change('"path": "stats/health/ba▮se"'), 'base: number Expr'],
    ['main.actions.json', steps('{ "wait▮Frames": 3 }'), 'waitFrames: whole number'],
    ['main.tour', 'aw▮ait control 3', 'await CONDITION SECS'],
    ['main.tour', 'wait 3▮', 'SECS'],
    ['main.tour', 'assert var.op▮en', 'var.open: bool'],
    ['main.json', ruleSet('"unkn▮own": 1'), undefined],
  ])('in %s, %s is %s', (file, text, title) => {
    expect(hoverIn(text, file)?.title).toBe(title)
  })
})

test.each([
  ['main.json', where('clamp(min(1, 2), ▮'), ['lo: number']],
  ['main.json', where('clamp(1, 2, (3 + ▮'), ['hi: number']],
  ['main.json', where("has_tag(entity('a,b▮"), ['id: string']],
  ['main.json', where('min(1, 2) + ▮'), undefined],
  ['main.tour', 'await control ▮', ['SECS']],
  ['main.tour', 'point at ▮', ['WHAT', 'X']],
])('signature help in %s at %s points at %j', (file, text, parameters) => {
  const { language, path, at } = open({ [file]: text })
  const help = language.signatureHelp(path, at)
  const active = help?.signatures.map((each) =>
    each.label.slice(...each.parameters[help.activeParameter]),
  )
  expect(active).toEqual(parameters)
})

describe('colouring', () => {
  function coloured(file, text) {
    const { language, slice } = open({ [file]: text })
    return language
      .highlights(file)
      .map(
        ({ line, column, length, as }) =>
          `${slice({ line, column, endLine: line, endColumn: column + length })} ${as}`,
      )
  }

  test('tells tags, names and Exprs from plain strings', () => {
    const text = action(
      `{ "action": "show_message", "text": "not\\t{abs(var.score) if true else 'x'}" }`,
    )
    expect(coloured('main.json', text).join(', ')).toBe(
      "RuleSet keyword, rules.main name, r name, game.start name, show_message keyword, abs function, ( operator, var root, . operator, score member, ) operator, if keyword, true keyword, else keyword, 'x' string",
    )
  })

  test("in a tour, tells a form's own words, and Exprs bare or in JSON", () => {
    const text = 'boot title\nassert not true\ndo {"action": "despawn", "target": "player"}'
    expect(coloured('main.tour', text)).toEqual([
      'title keyword',
      'not keyword',
      'true keyword',
      'despawn keyword',
      'player root',
    ])
  })

  test('of a range leaves the rest of a long file alone', () => {
    const items = [1, 2, 3].map((n) => `{ "kind": "Item", "id": "item.n${n}" }`)
    const { language, path } = open({ 'main.json': `[\n${items.join(',\n')}\n]` })
    const second = language.highlights(path, { line: 3, column: 1, endLine: 3, endColumn: 36 })
    expect(second).toHaveLength(2)
    expect(second).toEqual(language.highlights(path).filter(({ line }) => line === 3))
  })

  test('a colour has a swatch', () => {
    const style =
      '{ "kind": "Style", "id": "style.a", "palette": [{ "slot": "moss", "color": "#3a5F40" }] }'
    const { language, path, slice } = open({ 'main.json': style })
    expect(language.swatches(path).map(({ range, color }) => [slice(range), color])).toEqual([
      ['#3a5F40', '#3a5F40'],
    ])
  })
})

test.each([
  [
    'beasts/wolf.json',
    BASE['beasts/wolf.json'],
    'arch.wolf(health brain_fsm) sm.wolf(idle hunt wake) rules.wolf(wolf.howled(self loud))',
  ],
  ['main.actions.json', steps(''), 'intro'],
  ['main.tour', 'seed  3\nrepeat 2 { wait 1 }', 'seed 3 repeat 2(wait 1)'],
])('the outline of %s', (file, text, expected) => {
  const shown = (entries) =>
    entries
      .map(({ name, children }) => (children.length > 0 ? `${name}(${shown(children)})` : name))
      .join(' ')
  expect(shown(open({ [file]: text }).language.outline(file))).toBe(expected)
})

test('the document at the cursor', () => {
  const documentAt = (text) => {
    const { language, path, at } = open({ 'main.json': text })
    return language.documentAt(path, at)
  }
  const item = (id, rest = '') => `{ "kind": "Item", "id": "item.${id}"${rest} }`
  expect(documentAt(`[${item('a')}, ${item('b', ', "tool": { "ve▮')}`)).toEqual({
    id: 'item.b',
    kind: 'Item',
  })
  expect(documentAt(`▮${item('a')}`)?.id).toBe('item.a')
  expect(documentAt(`[▮ ${item('a')}]`)).toBeUndefined()
})
