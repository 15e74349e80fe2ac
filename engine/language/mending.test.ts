import { describe, expect, test } from 'vitest'
import { action, change, edited, open, ruleSet, steps } from './rig'

function fixesIn(files) {
  const opened = open(files)
  const { language, path, at } = opened
  const fixes = language.fixes(path, { ...at, endLine: at.line, endColumn: at.column })
  const mended = ({ changes, create }) =>
    open({ ...opened.after(changes), ...(create && { [create.path]: create.text }) })
  return { fixes, titles: fixes.map(({ title }) => title), mended }
}

const where = (src) => ruleSet(`"on": "game.tick", "where": "${src}"`)

describe('a quick fix', () => {
  test.each([
    ['a.json', where('var.sc▮or > 1'), 'Change to score'],
    ['a.json', where('▮!var.open'), 'Change to not'],
    ['a.json', where("\\\"it's▮\\\" == 'x'"), "Change to 'it\\'s'"],
    ['a.json', where("count('f▮o') > 0"), 'Change to foe'],
    ['a.json', action('{ "action": "show_message", "text": "a {sco▮re}" }'), 'Change to var.score'],
    ['a.json', ruleSet('"on": "game.tick", "on▮c": true'), 'Change to once'],
    ['a.json', action('{ "action": "spa▮wm", "arch": "arch.wolf" }'), 'Change to spawn'],
    ['a.json', action('{ "action": "spawn", "arch": "arch.wo▮f" }'), 'Change to arch.wolf'],
    ['a.json', change('"op": "set", "path": "stats/hel▮th/base", "value": 1'), 'Change to health'],
    [
      'a.actions.json',
      steps('{ "action": "spawn", "args": { "arch": "arch.w▮of" } }'),
      'Change to arch.wolf',
    ],
    ['a.tour', 'wa▮ti 1', 'Change to wait'],
    ['a.tour', 'await event:wolf.ho▮wld 1', 'Change to wolf.howled'],
    ['a.tour', 'assert var.open &▮& true', 'Change to and'],
    [
      'a.json',
      action('{ "action": "spawn", "arch": "arch.▮badger" }'),
      'Create the Archetype arch.badger',
    ],
    ['a.json', where("holds(player, 'item.▮key') > 0"), 'Create the Item item.key'],
    ['a.json', where('var.▮lives > 0'), 'Declare the variable lives in stats.json'],
    ['a.json', where('tune.▮gravity > 0'), 'Declare the knob gravity in stats.json'],
    ['a.json', where('player.▮mana > 0'), 'Declare the stat mana in stats.json'],
    [
      'a.json',
      ruleSet('"on": "door.▮opened"'),
      'Declare the event door.opened in beasts/wolf.json',
    ],
    [
      'a.json',
      '{ "kind": "StateMachine", "id": "sm.a", "initial": "▮dozing", "states": [{ "id": "up" }] }',
      'Declare the state dozing in a.json',
    ],
    ['a.json', ruleSet('"on": "clock.da▮wn"'), 'Add kit.clock to the game'],
  ])('in %s at %s, "%s" leaves no error', (file, text, title) => {
    const { fixes, titles, mended } = fixesIn({ [file]: text })
    expect(titles[0]).toBe(title)
    expect(mended(fixes[0]).compilation.diagnostics).toEqual([])
  })

  test('makes a document beside others of its kind, and over no file', () => {
    const spawn = action('{ "action": "spawn", "arch": "arch.▮badger" }')
    const { fixes } = fixesIn({ 'a.json': spawn, 'beasts/badger.json': '[]' })
    expect(fixes[0].create.path).toBe('beasts/badger-2.json')
  })

  test('declares a name in a new document where the game has none of that kind', () => {
    const { fixes, mended } = fixesIn({
      'a.json': where('tune.▮gravity > 0'),
      'stats.json': '[]',
      'beasts/wolf.json': '[]',
    })
    expect(fixes[0].title).toBe('Declare the knob gravity in knobs.json')
    expect(mended(fixes[0]).compilation.diagnostics).toEqual([])
  })

  test('lays a new entry out as the last one is, and keeps comments', () => {
    const machine = (more) =>
      `{ "kind": "StateMachine", "id": "sm.a", "initial": "▮dozing", "states": [\n\t{ "id": "up" }${more}\n] }`
    const { fixes, mended } = fixesIn({ 'a.json': machine(' // awake') })
    expect(mended(fixes[0]).language.textOf('a.json')).toBe(
      machine(', // awake\n\t{ "id": "dozing", "onEnter": [] }').replace('▮', ''),
    )
  })

  test('is not offered away from the problem, or for an id of another kind', () => {
    expect(fixesIn({ 'a.json': where('1▮ > 0 and var.scor > 1') }).titles).toEqual([])
    expect(
      fixesIn({ 'a.json': action('{ "action": "spawn", "arch": "item.▮badger" }') }).titles,
    ).toEqual([])
  })
})

test.each([
  [
    'a.json',
    '{"kind":"Item","tags":["a"]}',
    '{\n  "kind": "Item",\n  "tags": [\n    "a"\n  ]\n}\n',
  ],
  [
    'a.json',
    '{\n"a":[1,2],// why\n\n     "b":{"c":{}}\n}',
    '{\n  "a": [1, 2], // why\n\n  "b": { "c": {} }\n}\n',
  ],
  ['a.json', '{\r\n\t"a":1,\r\n"b":[]\r\n}\r\n', '{\r\n\t"a": 1,\r\n\t"b": []\r\n}\r\n'],
  ['a.json', '{\n"a":  [1,', '{\n"a":  [1,'],
  [
    'a.tour',
    '  wait   1  # why\nrepeat 2 {\nwait 1;  wait 2\n   }\n',
    'wait 1  # why\nrepeat 2 {\n  wait 1;  wait 2\n}\n',
  ],
])('%s %j is formatted as %j, and then stays', (file, text, formatted) => {
  expect(edited(text, open({ [file]: text }).language.format(file))).toBe(formatted)
  expect(open({ [file]: formatted }).language.format(file)).toEqual([])
})
