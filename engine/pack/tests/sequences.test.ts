import { describe, expect, test } from 'vitest'
import { locate } from '../source-map'
import { atStart, bake, compile, expectMarked, withCommon } from './rig'

const file = (steps, name = 'intro') =>
  `{"version": 1, "sequences": [{"name": "${name}", "steps": [${steps}]}]}`
const marked = (text, words) =>
  expectMarked(
    withCommon({
      'a.actions.json': text,
      'r.json': atStart('{"action": "run_sequence", "sequence": "intro"}'),
    }),
    words,
  )

describe('the format', () => {
  test.each([
    [file('').replace('1', '⟦2⟧'), /sequence.version/],
    [file('').replace('"version": 1, ', '').replace('{', '⟦{⟧'), /needs "version"/],
    [file('').replace('"sequences"', '⟦"sequence"⟧'), /Did you mean "sequences"/],
    [file('').replace('"name"', '⟦"id"⟧'), /Did you mean "name"/],
    [file('').replace('"steps"', '"onRepeat": ⟦"paralel"⟧, $&'), /Did you mean "parallel"/],
    [file('{"waitFrames": ⟦0⟧}'), /at least 1/],
    [file('{"waitFrames": ⟦1.5⟧}'), /whole number/],
    [file('{⟦"wait"⟧: 1}'), /Did you mean "waitFrames"/],
    [file('{"waitFrames": 1, ⟦"onFailure"⟧: []}'), /field.unknown/],
    [file('⟦{⟧"action": "despawn"}'), /needs "args"/],
    [file('⟦{⟧"condition": "expr", "args": {"is": true}}'), /needs "then"/],
    [file('⟦{⟧}'), /needs one of/],
    [file('{"action": "emit", "args": {"event": ⟦[⟧]}}'), /An argument is/],
    [file('{"action": "despawn", "args": {"target": ⟦{⟧"actor": ""}}}'), /An argument is/],
    [file('{"action": "despawn", "args": {⟦"a-b"⟧: 1}}'), /no name for an argument/],
  ])('%s', marked)

  const many = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join()
  const nested = (levels) =>
    levels === 1
      ? '{"waitFrames":1}'
      : `{"condition":"expr","args":{"is":true},"then":[${nested(levels - 1)}],"else":[]}`
  const saying = (text) => file(`{"action": "show_message", "args": {"text": "${text}"}}`)
  const ofBytes = (count) => 'é'.repeat(count >> 1) + 'x'.repeat(count & 1)

  test.each([
    ['bytes in a file', 65_536, (n) => file('').padEnd(n)],
    ['bytes in a file with CRLF', 65_536, (n) => file('').padEnd(n, '\n').replaceAll('\n', '\r\n')],
    [
      'sequences',
      64,
      (n) => `{"version": 1, "sequences": [${many(n, (i) => `{"name": "s${i}", "steps": []}`)}]}`,
    ],
    [
      'steps, branches included',
      1024,
      (n) => file(`${nested(2)}, ${many(n - 2, () => nested(1))}`),
    ],
    ['levels', 16, (n) => file(nested(n))],
    ['bytes in a name', 128, (n) => file('', 'a'.repeat(n))],
    ['bytes in a text', 1024, (n) => saying(ofBytes(n))],
    [
      'bytes in an actor',
      1024,
      (n) => file(`{"action": "despawn", "args": {"target": {"actor": "${ofBytes(n)}"}}}`),
    ],
    ['frames in a wait', 1e9, (n) => file(`{"waitFrames": ${n}}`)],
    [
      'arguments',
      16,
      (n) =>
        file(`{"action": "emit", "args": {"event": "wide", ${many(n - 1, (i) => `"f${i}": 1`)}}}`),
    ],
  ])('%s: %i pass, and one more is one error that names the bound', (_, bound, make) => {
    const wide = `{"kind": "RuleSet", "id": "rules.a", "events": [{"id": "wide", "fields": [${many(15, (i) => `{"name": "f${i}", "type": "number"}`)}]}]}`
    const said = (n) =>
      compile({ 'actions.json': make(n), 'r.json': wide }).diagnostics.map(({ message }) =>
        message.replaceAll(',', ''),
      )
    expect(said(bound)).toEqual([])
    expect(said(bound + 1)).toEqual([expect.stringContaining(String(bound))])
  })
})

describe('steps against the vocabulary', () => {
  const when = (condition, args) =>
    file(`{"condition": ${condition}, "args": {${args}}, "then": []}`)

  test.each([
    [file('{"action": ⟦"setvar"⟧, "args": {}}'), /Did you mean "set_var"/],
    [
      file('{"action": "set_var", "args": {"var": "score", "value": "var.⟦scor⟧"}}'),
      /Did you mean "score"/,
    ],
    [file('{"action": "set_var", "args": ⟦{⟧"var": "score"}}'), /needs "value"/],
    [file('{"action": "despawn", "args": ⟦{⟧}}'), /"target" is left out/],
    [
      file('{"action": "set_var", "args": {"var": "score", "value": ⟦{⟧"actor": "crab.0"}}}'),
      /expr.type/,
    ],
    [file('{"action": "show_message", "args": {"text": ⟦{⟧"actor": "crab.0"}}}'), /takes no actor/],
    [
      file('{"action": "emit", "args": {"event": "game.tick", ⟦"times"⟧: 1}}'),
      /has no field "times"/,
    ],
    [when('⟦"exist"⟧', ''), /Did you mean "exists"/],
    [when('⟦"count"⟧', '"tag": "crab"'), /gives a number/],
    [when('"expr"', '"is": "var.⟦opne⟧"'), /Did you mean "open"/],
    [when('"expr"', '"is": ⟦1⟧'), /field.type/],
    [when('"has_tag"', '"e": {"actor": "crab.0"}, "tag": ⟦"crb"⟧'), /Did you mean "crab"/],
    [when('"has_tag"', '⟦"who"⟧: "player", "tag": "crab"'), /Did you mean "e"/],
    [
      file('{"condition": "exists", "args": ⟦{⟧"id": {"actor": "crab.0"}}, "then": []}'),
      /must be a string/,
    ],
  ])('%s', marked)

  test('a name is unique across files', () => {
    expectMarked(
      { 'a.actions.json': file(''), 'b/actions.json': file('').replace('"intro"', '⟦$&⟧') },
      /twice.*a\.actions\.json/,
    )
  })

  test('are baked apart from the documents, with their programs and sites', () => {
    const steps = `{"condition": "has_tag", "args": {"e": {"actor": "it's"}, "tag": "crab"}, "then": [
      {"action": "add_var", "args": {"var": "score",\n"value": "1 + 1"}}]}`
    const files = withCommon({ 'a.actions.json': file(steps) })
    expect(bake(files).sequences).toMatchObject([{ name: 'intro', onRepeat: 'ignore' }])
    expect(bake(files).programs.map(({ src }) => src)).toEqual([
      '1 + 1',
      "has_tag(entity('it\\'s'), 'crab')",
    ])
    expect(locate(compile(files).sourceMap, 'sequence:intro#steps/0/then/0/value')).toMatchObject({
      line: 3,
      column: 10,
    })
  })
})

describe('tours', () => {
  test.each([
    ['wait 1\r\nassert var.⟦scor⟧ > 0', /Did you mean "score"/],
    ['do {"action": "spawn", "arch": ⟦"arch.crap"⟧}', /Did you mean "arch.crab"/],
    ['do {"action": "add_var", "var": "score", "value": "\\u0031 + ⟦x⟧"}', /means nothing/],
    ['⟦hour⟧ 19', /kit.missing.*kit.clock/],
  ])('%s', (text, words) => expectMarked(withCommon({ 'a.tour': text }), words))
})
