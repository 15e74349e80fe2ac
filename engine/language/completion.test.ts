import { describe, expect, test } from 'vitest'
import { action, change, open, ruleSet, steps } from './rig'

const inJson = (text) => open({ 'main.json': text })
const inSequence = (json) => open({ 'main.actions.json': steps(json) })
const inTour = (text) => open({ 'main.tour': text })
const where = (src, on = 'wolf.howled') => ruleSet(`"on": "${on}", "where": "${src}"`)
const item = (rest) => `{ "kind": "Item", "id": "item.a"${rest}`

describe('keys', () => {
  test('are those of the kind that are not there yet, the required first', () => {
    const labels = inJson('{ "kind": "StateMachine", "states": [], ▮ }').labels()
    expect(labels.slice(0, 3)).toEqual(['id', 'initial', 'transitions'])
    expect(labels).not.toContain('states')
  })

  test.each([
    [', "bu▮" }', ', "bulk": 1 }'],
    [', bu▮ }', ', "bulk": 1 }'],
    [', "bu▮\n}', ', "bulk": 1\n}'],
    [', "b▮lk": 3 }', ', "bulk": 3 }'],
    ['\n▮\n}', ',\n"bulk": 1\n}'],
    [',\n"▮"\n"stack": 2 }', ',\n"bulk": 1,\n"stack": 2 }'],
    [', ▮, "stack": 2 }', ', "bulk": 1, "stack": 2 }'],
    [', ▮', ', "bulk": 1'],
  ])('%j becomes %j', (before, after) => {
    expect(inJson(item(before)).accept('bulk')).toBe(item(after))
  })

  test('follow a tag that comes after the half-typed key', () => {
    expect(inJson(action('{ "co▮"\n "action": "spawn" }')).labels()).toContain('count')
  })

  test("of a map are names, and an event's are its fields", () => {
    expect(inJson(action('{ "action": "spawn", "stats": { ▮ } }')).labels()).toEqual(['health'])
    const emit = action('{ "action": "emit", "event": "wolf.howled", "fields": { "▮" } }')
    expect(inJson(emit).labels()).toEqual(['self', 'loud'])
  })

  test.each([', // ▮\n}', ', /* ▮ */ }', '▮ }', ', "meta": { ▮ } }', ' }▮'])(
    '%j has none',
    (rest) => {
      expect(inJson(item(rest)).labels()).toEqual([])
    },
  )
})

describe('values', () => {
  test.each([
    ['{ "action": "spawn", "arch": "▮" }', ['arch.wolf']],
    ['{ "action": "spawn", "arch": ▮ }', ['arch.wolf']],
    ['{ "action": "spawn", "arch": ▮\n"count": 2 }', ['arch.wolf']],
    ['{ "action": "set_var", "var": "s▮" }', ['score', 'open']],
    ['{ "action": "end_game", "outcome": "▮" }', ['win', 'lose']],
    ['{ "action": "for_each", "tag": "▮" }', ['foe']],
  ])('in %s are %j', (json, labels) => {
    expect(inJson(action(json)).labels()).toEqual(labels)
  })

  test('replace the whole string, on a line with CRLF and wide characters before it', () => {
    const text = (arch) =>
      `// 🔥\r\n${action(`{ "id": "🔥", "action": "spawn", "arch": "${arch}" }`)}`
    expect(inJson(text('ar▮ch.x')).accept('arch.wolf')).toBe(text('arch.wolf'))
  })

  test("a state is one of its own machine's", () => {
    const machine =
      '{ "kind": "StateMachine", "id": "sm.b", "initial": "▮", "states": [{ "id": "nap" }] }'
    expect(inJson(machine).labels()).toEqual(['nap'])
  })

  test('the manifest offers templates and kits', () => {
    const manifest = (rest) =>
      open({ 'game.json': `{ "kind": "GameManifest", "id": "game.a", ${rest} }` })
    expect(manifest('"template": { "id": "▮" }').labels()).toContain('tpl.action_survival')
    expect(manifest('"template": { "id": "tpl.logic" }, "kits": ["▮"]').labels()).toContain(
      'kit.clock',
    )
  })
})

describe('snippets', () => {
  test.each(['▮', '[▮]', '{▮}', '{ "kind": "▮" }'])('%s becomes a document that bakes', (text) => {
    const made = inJson(inJson(text).accept('Item'))
    expect(made.compilation.diagnostics).toEqual([])
    expect(made.compilation.documents.has('item.name')).toBe(true)
  })

  test.each(['▮', '{ ▮ }', '{ "action": "ad▮" }'])('%s becomes a whole action', (json) => {
    const whole = action('{ "action": "add_var", "var": "", "value": 1 }')
    expect(inJson(action(json)).accept('add_var')).toBe(whole)
  })

  test('a component goes between two others with its commas', () => {
    const arch = (list) => `{ "kind": "Archetype", "id": "arch.a", "components": [${list}] }`
    expect(inJson(arch('{} ▮ {}')).accept('brain_fsm')).toBe(
      arch('{}, { "component": "brain_fsm", "machine": "" }, {}'),
    )
  })

  test('a document goes between two others, past their comments', () => {
    const list = (middle) => `[ // ] "\n${item(' }')} /* , */,${middle}\n{ "name": "}" }]`
    expect(inJson(list('▮')).accept('Item')).toBe(
      list('{\n  "kind": "Item",\n  "id": "item.name"\n},'),
    )
  })

  test('every kind of document gives JSON that has all that the kind requires', () => {
    const manifest =
      '{ "kind": "GameManifest", "id": "game.a", "template": { "id": "tpl.action_survival" } }'
    const empty = open({ 'main.json': '▮', 'game.json': manifest })
    expect(empty.labels().length).toBeGreaterThan(15)
    for (const kind of empty.labels())
      expect(JSON.parse(empty.accept(kind))).toMatchObject({ kind })
  })
})

describe('in an Expr', () => {
  test('the roots are those of that very place', () => {
    const roots = (text) =>
      inJson(text)
        .labels()
        .filter((label) => /^(self|event|it|index)$/.test(label))
    expect(roots(where('▮'))).toEqual(['event', 'self'])
    expect(roots(where('▮', 'game.tick'))).toEqual([])
    expect(roots(action('{ "action": "for_each", "tag": "foe", "where": "▮" }'))).toEqual(['it'])
    expect(roots(action('{ "action": "spawn", "at": "vec(▮" }'))).toEqual(['index'])
  })

  test.each([
    ['var.▮', ['score', 'open']],
    ['1 + (tune.p▮ce', ['pace']],
    ['event.▮ and', ['self', 'loud']],
    ['event.self.pos.▮', ['x', 'y', 'z']],
    ['(self.pos * 2).▮', ['x', 'y', 'z']],
    ["count('▮')", ['foe']],
    ["has_tag(entity('a,b'), 'f▮", ['foe']],
    ["self.brain_fsm.state == '▮'", ['idle', 'hunt']],
    ["self.arch != '▮'", ['arch.wolf']],
    ['var.open a▮', ['and', 'or', 'else', 'if']],
    ['var.score.▮', []],
    ['nothing.▮', []],
    ['1▮', []],
    ['1.▮', []],
    ["'wor▮ds'", []],
  ])('%s offers %j', (src, labels) => {
    expect(inJson(where(src)).labels()).toEqual(labels)
  })

  test.each([
    ["entity('wolf.0').he▮ > 1", 'health', "entity('wolf.0').health > 1"],
    ['sco▮ > 1', 'var.score', 'var.score > 1'],
    ['count(▮)', "'foe'", "count('foe')"],
    ["count('▮", 'foe', "count('foe'"],
    ["'\\u00e9\\\\'' == var.sc▮x", 'score', "'\\u00e9\\\\'' == var.score"],
  ])('%s with %s becomes %s', (src, label, after) => {
    expect(inJson(where(src)).accept(label)).toBe(where(after))
  })

  test('words offer inside their braces only, and never a roll', () => {
    const labels = (text) =>
      inJson(action(`{ "action": "show_message", "text": "${text}" }`)).labels()
    expect(labels('You have {var.▮} left')).toEqual(['score', 'open'])
    expect(labels('You have {var.▮')).toEqual(['score', 'open'])
    expect(labels('You ▮have {var.score}')).toEqual([])
    expect(labels('{▮}')).toContain('floor')
    expect(labels('{▮}')).not.toContain('random')
  })
})

describe('in an Edit', () => {
  test.each([
    ['stats/▮', ['health']],
    ['stats/health/b▮', ['stat', 'base', 'max']],
    ['components/▮/machine', ['brain_fsm']],
    ['components/brain_fsm/▮', ['component', 'machine']],
    ['nothing/▮', []],
  ])('the path %s offers %j', (path, labels) => {
    expect(inJson(change(`"op": "set", "path": "${path}"`)).labels()).toEqual(labels)
  })

  test('the target is any document', () => {
    expect(inJson(change('', '▮')).labels()).toEqual(
      expect.arrayContaining(['arch.wolf', 'sm.wolf']),
    )
  })

  test('the value is completed as it would be in the target', () => {
    const value = (op, path, json) =>
      inJson(change(`"op": "${op}", "path": "${path}", "value": ${json}`, 'sm.wolf'))
    expect(value('set', 'transitions/wake/when', '"self.▮"').labels()).toContain('health')
    expect(value('add', 'transitions', '{ "to": "▮" }').labels()).toEqual(['idle', 'hunt'])
  })
})

describe('in a sequence', () => {
  test.each([
    ['spawn', '{ "action": "spawn", "args": { "arch": "" } }'],
    ['exists', '{ "condition": "exists", "args": { "id": "" }, "then": [] }'],
    ['waitFrames', '{ "waitFrames": 1 }'],
  ])('the step %s is a snippet', (label, json) => {
    expect(inSequence('▮').accept(label)).toBe(steps(json))
  })

  test.each([
    ['{ "action": "spawn", "args": { "arch": "▮" } }', ['arch.wolf']],
    ['{ "action": "emit", "args": { "event": "wolf.howled", ▮ } }', ['self', 'loud']],
    ['{ "action": "despawn", "args": { "target": { "actor": "▮" } } }', ['player', 'wolf.0']],
    ['{ "condition": "has_tag", "args": { "tag": "▮" } }', ['foe']],
    [
      '{ "condition": "expr", "then": [{ "condition": "expr", "args": { "is": "tune.▮" } }] }',
      ['pace'],
    ],
  ])('%s offers %j', (json, labels) => {
    expect(inSequence(json).labels()).toEqual(labels)
  })
})

describe('in a tour', () => {
  test.each([
    ['▮', 'await'],
    ['wait 1; aw▮', 'await'],
    ['repeat 2 {\n  ▮\n}', 'wait'],
    ['boot ▮', 'title'],
    ['await ▮', 'event:'],
    ['await event:▮ 3', 'wolf.howled'],
    ['await (var.▮', 'open'],
    ['await (var.open and ▮', 'tune'],
    ['assert ▮', 'same-state'],
    ['assert ▮', 'var.score'],
    ['assert 1 < ▮', 'count'],
    ['point at ▮', 'wolf.0'],
    ['shot a ▮', 'with'],
    ['shot a with player, ▮', 'arch.wolf'],
    ['do ▮', 'spawn'],
    ['do {"action": "spawn", "arch": "▮"}', 'arch.wolf'],
    ['do {"action": "set_var", "var": "score", "value": "tune.▮"}', 'pace'],
  ])('%j offers %s', (text, label) => {
    expect(inTour(text).labels()).toContain(label)
  })

  test('only the name after a colon or a comma is replaced', () => {
    expect(inTour('until event:wo▮lf 2').accept('wolf.howled')).toBe('until event:wolf.howled 2')
    expect(inTour('shot a with player,w▮').accept('wolf.0')).toBe('shot a with player,wolf.0')
  })

  test.each(['# ▮', 'wait ▮', 'wait 1 ▮', 'nonsense ▮'])('%j offers nothing', (text) => {
    expect(inTour(text).labels()).toEqual([])
  })
})
