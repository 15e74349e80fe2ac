import { describe, expect, test } from 'vitest'
import { atStart, bake, baked, expectMarked, manifest, rule, withCommon } from './rig'

const marked = (text, words) => expectMarked(withCommon({ 'a.json': text }), words)
const machine = (states, more = '') =>
  `{"kind": "StateMachine", "id": "sm.a", "initial": "a", "states": [${states}]${more && `, ${more}`}}`

describe('shapes', () => {
  test.each([
    ['{"kind": "Archetype", "id": "arch.a", ⟦"tagz"⟧: []}', /field.unknown.*Did you mean "tags"/],
    ['{"kind": "Archetype", "id": "arch.a", "tags": ⟦"wild"⟧}', /field.type.*a list/],
    ['{"kind": "Archetype", "id": "arch.a", "model": ⟦null⟧}', /field.type.*leave the field out/],
    [
      '{"kind": "Archetype", "id": "arch.a", "stats": [⟦{⟧"stat": "health"}]}',
      /field.missing.*"base"/,
    ],
    [
      '{"kind": "Archetype", "id": "arch.a", "stats": [{"stat": "health", ⟦"value"⟧: 1}]}',
      /Did you mean "base"/,
    ],
    ...[
      ['r', 'KeyR'],
      ['1', 'Digit1'],
      ['Up', 'ArrowUp'],
    ].map(([typed, meant]) => [
      `{"kind": "InputMap", "id": "input.a", "actions": [{"id": "a", "keys": [⟦"${typed}"⟧]}]}`,
      new RegExp(`Did you mean "${meant}"`),
    ]),
    ['{"kind": "Screen", "id": "ui.a", "onBack": ⟦"close"⟧}', /Write \{"type": "close"\}/],
    ['{"kind": "Item", "id": "item.a", "bulk": ⟦"2"⟧}', /field.type.*quotes away/],
    ['{"kind": "Item", "id": "item.a", "bulk": ⟦-1⟧}', /field.range.*at least 0/],
    ['{"kind": "Item", "id": "item.a", "stack": ⟦1.5⟧}', /whole number/],
    [
      '{"kind": "Stats", "id": "stats.a", "vars": [{"id": ⟦"my var"⟧, "default": 0}]}',
      /field.value/,
    ],
    [
      '{"kind": "Stats", "id": "stats.a", "stats": [{"id": "heat", "min": ⟦5⟧, "max": 1}]}',
      /above its "max"/,
    ],
    ['{"kind": "Stats", "id": "stats.a", "stats": [{"id": ⟦"alive"⟧}]}', /name.reserved/],
    ['⟦{⟧"kind": "Playtest", "id": "test.a"}', /field.missing.*"ticks"/],
    [rule('"on": "game.tick", ⟦"cooldown"⟧: 1'), /Did you mean "cooldownSec"/],
    [atStart('{"action": ⟦"spwan"⟧, "arch": 1, "x": 2}'), /field.choice.*Did you mean "spawn"/],
    [atStart('{⟦"type"⟧: "spawn", "arch": "arch.crab"}'), /Did you mean "action"/],
    [atStart('{"action": "end_game", "outcome": ⟦"won"⟧}'), /"win" or "lose".*Did you mean "win"/],
    [
      atStart('{"action": "set_var", "var": "score", "value": 1, ⟦"twice"⟧: true}'),
      /The action "set_var" has no field "twice"/,
    ],
    [atStart('{"action": ⟦"constructor"⟧}'), /field.choice/],
  ])('%s', marked)

  test('defaults are filled, at any depth', () => {
    const files = withCommon({ 'a.json': atStart('{"action": "spawn", "arch": "arch.crab"}') })
    expect(baked(files, 'rules.test')).toMatchObject({
      schemaVersion: '1.0',
      events: [],
      rules: [{ once: false, do: [{ count: 1, stats: {} }] }],
    })
    expect(baked({}, 'game.test')).toMatchObject({
      rootSeed: 1,
      sim: { tickHz: 60 },
      platforms: ['web'],
    })
  })

  test('a game has at most 256 stats', () => {
    const stats = (count) =>
      Array.from({ length: count }, (_, n) => `{"id": ${n === 256 ? '⟦"s256"⟧' : `"s${n}"`}}`)
    const files = (count) => ({
      'a.json': `{"kind": "Stats", "id": "stats.a", "stats": [${stats(count).join()}]}`,
    })
    expectMarked(files(256), [])
    expectMarked(files(257), /limit.stats.*256/)
  })
})

describe('names', () => {
  test.each([
    [
      atStart('{"action": "spawn", "arch": ⟦"arch.crabb"⟧}'),
      /name.unknown.*Did you mean "arch.crab"/,
    ],
    [atStart('{"action": "spawn", "arch": ⟦"crab"⟧}'), /Did you mean "arch.crab"/],
    [
      atStart('{"action": "give", "target": "player", "item": ⟦"arch.crab"⟧}'),
      /is an Archetype, and this needs an Item/,
    ],
    [
      atStart('{"action": "spawn", "arch": "arch.crab", "stats": {⟦"helth"⟧: 1}}'),
      /no stat "helth"/,
    ],
    [atStart('{"action": "add_var", "var": ⟦"open"⟧, "value": 1}'), /holds a bool/],
    [atStart('{"action": "set_var", "var": "open", "value": ⟦1⟧}'), /holds a bool/],
    [atStart('{"action": "set_var", "var": ⟦"toString"⟧, "value": "1 > 0"}'), /no variable/],
    [
      '{"kind": "Stats", "id": "stats.a", "vars": [{"id": "x", "default": 0}, {"id": ⟦"x"⟧, "default": 0}]}',
      /name.repeated/,
    ],
    [
      '{"kind": "RuleSet", "id": "rules.a", "events": [{"id": ⟦"game.tick"⟧}]}',
      /name.repeated.*a kit/,
    ],
    [
      '{"kind": "Archetype", "id": "arch.a", "stats": [{"stat": "health", "base": 1}, {"stat": ⟦"health"⟧, "base": 2}]}',
      /twice/,
    ],
    [
      machine('{"id": "a"}, {"id": "hunt"}', '"transitions": [{"from": "a", "to": ⟦"hnut"⟧}]'),
      /no state "hnut".*"hunt"/,
    ],
    [
      machine(
        '{"id": "a", "parent": "b"}, {"id": "b", "parent": ⟦"a"⟧}, {"id": "c", "parent": "a"}',
      ),
      /cycle.order.*b → a → b/,
    ],
    [machine('{"id": "a", "parent": ⟦"a"⟧}'), /cycle.order.*a → a/],
  ])('%s', marked)

  test('a name that two documents declare is reported at the later, with the earlier named', () => {
    const again = '{"kind": "Stats", "id": "stats.z", "vars": [{"id": ⟦"score"⟧, "default": 0}]}'
    expectMarked(withCommon({ 'z.json': again }), /declared twice.*stats.common/)
  })

  test("one machine's states are not another's", () => {
    const other =
      '{"kind": "StateMachine", "id": "sm.b", "initial": ⟦"a"⟧, "states": [{"id": "other"}]}'
    marked(`[${machine('{"id": "a"}')}, ${other}]`, /no state "a"/)
  })
})

describe('Exprs', () => {
  const setScore = (src) => atStart(`{"action": "set_var", "var": "score", "value": "${src}"}`)

  test.each([
    [setScore('1 + var.⟦scor⟧'), /Did you mean "score"/],
    [setScore('1\\t+\\n\\u0020var.⟦scor⟧'), /Did you mean "score"/],
    [setScore("1 if '🦀\\\\'' == var.word else ⟦nope⟧"), /means nothing/],
    [setScore("count('⟦crb⟧')"), /no tag "crb".*"crab"/],
    [setScore('⟦var.open⟧'), /expr.type/],
    [setScore('⟦self⟧.health'), /no "self" here/],
    [atStart('{"action": "show_message", "text": "\\"Hi\\" {var.⟦wrod⟧}"}'), /Did you mean "word"/],
    [atStart('{"action": "show_message", "text": "{⟦random⟧()}"}'), /expr.draws/],
    [atStart('⟦{⟧"action": "despawn"}'), /field.default.*"target" is left out.*no "self" here/],
    [atStart('{"action": "despawn", ⟦"targte"⟧: "player"}'), /Did you mean "target"/],
  ])('%s', marked)

  test('each source text is one program, with the type that it has everywhere', () => {
    const events =
      '[{"id": "a", "fields": [{"name": "x", "type": "number"}]}, {"id": "b", "fields": [{"name": "x", "type": "bool"}]}]'
    const rules = `[
      {"id": "a", "on": "a", "do": [{"action": "set_var", "var": "score", "value": "event.x"}, {"action": "show_message", "text": "{var.score} {var.score}"}]},
      {"id": "b", "on": "b", "for": "crab", "where": "event.x", "do": [{"action": "despawn"}]}]`
    const { programs } = bake(
      withCommon({
        'a.json': `{"kind": "RuleSet", "id": "rules.a", "events": ${events}, "rules": ${rules}}`,
      }),
    )
    expect(programs.map(({ src, type }) => `${src}: ${type}`)).toEqual([
      'event.x: any',
      'self: entity',
      'var.score: number',
    ])
  })
})

describe('one mistake is one error', () => {
  const READS_X = atStart('{"action": "set_var", "var": "x", "value": "not var.x"}')
  const ringing = (
    fields,
    emitted,
  ) => `{"kind": "RuleSet", "id": "rules.a", "events": [{"id": "rung", "fields": [${fields}]}],
    "rules": [{"id": "r", "on": "rung", "where": "event.times > 1", "do": [${emitted}]}]}`

  test.each([
    [
      rule(
        '"on": ⟦"entity.spawnd"⟧, "where": "self.health > event.self.health", "do": [{"action": "despawn"}]',
      ),
      /no event/,
    ],
    [
      rule('⟦"onn"⟧: "entity.spawned", "where": "self.alive and event.self.alive"'),
      /Did you mean "on"/,
    ],
    [
      rule('"on": "game.tick", ⟦"fro"⟧: "crab", "do": [{"action": "despawn"}]'),
      /Did you mean "for"/,
    ],
    [
      `[{"kind": "Stats", "id": "stats.a", ⟦"varz"⟧: [{"id": "x", "default": true}]}, ${READS_X}]`,
      /"vars"/,
    ],
    [
      `[{"kind": "Stats", "id": "stats.a", "vars": ⟦{⟧"id": "x", "default": true}}, ${READS_X}]`,
      /a list/,
    ],
    [
      `[{"kind": "Stats", "id": "stats.a", "vars": [{"id": "x", "default": ⟦null⟧}]}, ${READS_X}]`,
      /field.type/,
    ],
    [
      `[{"kind": ⟦"Stat"⟧, "id": "stats.a", "vars": [{"id": "x", "default": true}]}, ${READS_X}]`,
      /document.kind/,
    ],
    [
      `[{"kind": "Stats", "id": "stats.a", "vars": [], ⟦"vars"⟧: [{"id": "x", "default": true}]}, ${READS_X}]`,
      /duplicate_key/,
    ],
    [
      `[{"kind": "Archetype", "id": ⟦"arch.Gull"⟧}, ${atStart('{"action": "spawn", "arch": "arch.gull"}')}]`,
      /document.id/,
    ],
    [
      ringing(
        '{"name": "times", "type": ⟦"nubmer"⟧}',
        '{"action": "emit", "event": "rung", "fields": {"times": 1}}',
      ),
      /"number"/,
    ],
    [
      ringing('{"name": "times", "type": "number"}', '⟦{⟧"action": "emit", "event": "rung"}'),
      /The event "rung" needs "times"/,
    ],
    [
      ringing(
        '{"name": "times", "type": "number"}',
        '{"action": "emit", "event": ⟦"rang"⟧, "fields": {"times": 1}}',
      ),
      /no event/,
    ],
  ])('%s', marked)

  test('and several mistakes in one object are several', () => {
    marked(
      atStart(
        '{"action": "spawn", "arch": ⟦"arch.seal"⟧, "count": ⟦true⟧, ⟦"size"⟧: 2, "at": "⟦1⟧"}',
      ),
      [/name.unknown/, /field.type/, /field.unknown/, /expr.type/],
    )
  })
})

describe('a word of a kit that the game lacks', () => {
  const ADD_WORLD = /kit.missing.*Add "kit.world_tiles" to "kits"/

  test.each([
    ['[{"kind": ⟦"Biome"⟧, "id": "biome.a"}, {"kind": "WorldGen", "id": "gen.a"}]', ADD_WORLD],
    [
      atStart('{"action": "set_var", "var": "score", "value": "player.⟦level⟧ + player.level"}'),
      ADD_WORLD,
    ],
    [
      '{"kind": "Archetype", "id": "arch.a", "components": [{"component": ⟦"move"⟧}]}',
      /kit.missing.*kit.move/,
    ],
    [rule('"on": ⟦"clock.dawn"⟧, "where": "game.hour > 1"'), /kit.missing.*kit.clock/],
  ])('%s', marked)

  test('is fine once the kit is added', () => {
    expectMarked(
      {
        'game.json': manifest('"kits": ["kit.clock"]'),
        'a.json': rule('"on": "clock.dawn", "where": "game.hour > 1"'),
      },
      [],
    )
  })

  test('is not reported when the kit is only misspelt', () => {
    expectMarked(
      { 'game.json': manifest('"kits": [⟦"clock"⟧]'), 'a.json': rule('"on": "clock.dawn"') },
      /kit.unknown.*"kit.clock"/,
    )
  })
})
