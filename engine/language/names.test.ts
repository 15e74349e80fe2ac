import { describe, expect, test } from 'vitest'
import { action, BASE, change, CURSOR, open, ruleSet, steps } from './rig'

/** Every way there is to write a name. */
const GAME = {
  ...BASE,
  'rules.json': ruleSet(`"on": "wolf.howled", "for": "foe",
    "where": "self.health > var.score and self.brain_fsm.state == 'hunt' and 'arch.wolf' == self.arch",
    "do": [
      { "action": "spawn", "arch": "arch.wolf", "stats": { "health": "tune.pace" } },
      { "action": "add_var", "var": "score", "value": "entity('wolf.0').health" },
      { "action": "show_message", "text": "The score, in words: {var.score}" }, // score
      { "action": "run_sequence", "sequence": "intro" }
    ]`),
  'edit.json': change('"op": "set", "path": "stats/health/base", "value": "tune.pace * 2"'),
  'intro.actions.json': steps(`
    { "action": "emit", "args": { "event": "wolf.howled", "self": { "actor": "wolf.0" }, "loud": "var.score > 1" } },
    { "condition": "expr", "args": { "is": "player.health > tune.pace" }, "then": [{ "waitFrames": 1 }] }`),
  'play.tour': `do {"action": "spawn", "arch": "arch.wolf"}
await event:wolf.howled 2 # score
until (var.score > tune.pace) 1
point at wolf.0
assert entity('wolf.0').health > 0`,
}

const cursorOn = (file, text, files = GAME) => {
  expect(files[file]).toContain(text.replace(CURSOR, ''))
  return open({ ...files, [file]: files[file].replace(text.replace(CURSOR, ''), text) })
}

const manifest = (fields) => JSON.stringify({ kind: 'GameManifest', id: 'game.test', ...fields })
const ON_SURVIVAL = { ...BASE, 'game.json': manifest({ template: { id: 'tpl.action_survival' } }) }

function definitionsOf(opened) {
  const { language, path, at, slice } = opened
  return language
    .definitions(path, at)
    .map((found) => `${found.file}:${found.line} ${slice(found)}`)
}

function renamed(opened, to) {
  const answer = opened.language.rename(opened.path, opened.at, to)
  return answer.refusal ?? opened.after(answer.changes)
}

test('the game bakes', () => {
  expect(open(GAME).compilation.diagnostics).toEqual([])
})

describe('definition', () => {
  test.each([
    ['rules.json', 'var.sc▮ore', 'stats.json:4 score'],
    ['rules.json', '"hea▮lth": ', 'stats.json:3 health'],
    ['rules.json', "'hu▮nt'", 'beasts/wolf.json:4 hunt'],
    ['rules.json', '"in▮tro"', 'intro.actions.json:1 intro'],
    ['edit.json', '"arch.w▮olf"', 'beasts/wolf.json:2 arch.wolf'],
    ['edit.json', 'sta▮ts/', 'beasts/wolf.json:2 ['],
    ['play.tour', 'event:wolf.ho▮wled', 'beasts/wolf.json:7 wolf.howled'],
    ['play.tour', 'at wo▮lf.0', 'beasts/wolf.json:2 arch.wolf'],
  ])('in %s, %s leads to %s', (file, text, found) => {
    expect(definitionsOf(cursorOn(file, text))).toEqual([found])
  })

  test('leads into the template', () => {
    const [found] = definitionsOf(open({ ...ON_SURVIVAL, 'a.tour': 'press con▮firm' }))
    expect(found).toMatch(/^tpl\.action_survival:defaults\/.* confirm$/)
  })

  test('leads into library packs, the highest layer first', () => {
    const item = '{ "kind": "Item", "id": "item.rope" }'
    const library = (name) => ({
      [`${name}/pack.json`]: `{ "kind": "PackManifest", "id": "pack.p${name.length}" }`,
      [`${name}/rope.json`]: item,
    })
    const opened = open({
      'game.json': manifest({ template: { id: 'tpl.logic' }, packs: ['a', '../z'] }),
      'main.json': action('{ "action": "give", "target": "player", "item": "item.ro▮pe" }'),
      ...library('a'),
      ...library('../z'),
    })
    expect(definitionsOf(opened)).toEqual(['../z/rope.json:1 item.rope', 'a/rope.json:1 item.rope'])
  })

  test("of a playtest's tour is the file", () => {
    const playtest = '{ "kind": "Playtest", "id": "test.a", "tour": "pl▮ay.tour" }'
    expect(definitionsOf(open({ ...GAME, 'test.json': playtest }))).toEqual(['play.tour:1 '])
  })
})

test('references are the name, and not the same word in prose or a comment', () => {
  const { language, path, at } = cursorOn('stats.json', '"sc▮ore"')
  expect(
    language
      .references(language.namesAt(path, at))
      .map(({ file, before }) => `${file} ${before.slice(-8)}`),
  ).toEqual([
    'intro.actions.json ": "var.',
    'play.tour il (var.',
    'rules.json h > var.',
    'rules.json "var": "',
    'rules.json s: {var.',
    'stats.json  "id": "',
  ])
})

describe('rename', () => {
  test.each([
    ['an id', 'rules.json', '"arch.wo▮lf"', 'arch.dog', /(?<=arch\.)wolf|wolf(?=\.0)/g, 'dog'],
    ['a stat', 'edit.json', '/hea▮lth/', 'vigour', /health/g, 'vigour'],
    ['a variable', 'play.tour', 'var.sco▮re', 'points', /(?<=var\.|")score/g, 'points'],
    ['a knob', 'stats.json', '"pa▮ce"', 'speed', /pace/g, 'speed'],
    ['a state', 'beasts/wolf.json', '"to": "hu▮nt"', 'stalk', /hunt/g, 'stalk'],
    [
      'an event',
      'intro.actions.json',
      'wolf.how▮led',
      'pack.called',
      /wolf\.howled/g,
      'pack.called',
    ],
    ['a tag', 'rules.json', '"f▮oe"', 'beast', /foe/g, 'beast'],
    ['a sequence', 'rules.json', '"int▮ro"', 'opening', /intro/g, 'opening'],
  ])('of %s changes each mention and nothing else', (_, file, text, to, mentions, written) => {
    const after = renamed(cursorOn(file, text), to)
    for (const [path, before] of Object.entries(GAME)) {
      expect(after[path]).toBe(before.replace(mentions, written))
    }
    expect(open(after).compilation.diagnostics).toEqual([])
  })

  test("of an event's field changes each mention, and leaves another event's of that name", () => {
    const events = (name) => `[
      { "kind": "RuleSet", "id": "rules.bell",
        "events": [
          { "id": "bell.rang", "fields": [{ "name": "${name}", "type": "vec3" }] },
          { "id": "bell.broke", "fields": [{ "name": "spot", "type": "number" }] }],
        "rules": [
          { "id": "ring", "on": "bell.broke", "where": "event.spot > 0", "do": [
            { "action": "emit", "event": "bell.rang", "fields": { "${name}": "vec(event.spot, 0, 0)" } }] },
          { "id": "hear", "on": "bell.rang", "do": [
            { "action": "show_message", "text": "At {event.${name}.x}" },
            { "action": "emit", "event": "bell.broke", "fields": { "spot": "event.${name}.z" } }] }] },
      { "kind": "Effect", "id": "fx.ring", "on": "bell.rang", "at": "${name}" },
      { "kind": "Edit", "id": "edit.bell", "target": "rules.bell", "edits": [
        { "op": "set", "path": "events/bell.rang/fields/${name}/type", "value": "vec3" }] }]`
    const game = (name) => ({
      ...ON_SURVIVAL,
      'bell.json': events(name),
      'bell.actions.json': steps(
        `{ "action": "emit", "args": { "event": "bell.rang", "${name}": "vec(0, 0, 0)" } }`,
      ),
    })
    const after = renamed(cursorOn('bell.json', 'event.sp▮ot.z', game('spot')), 'place')
    expect(after).toEqual(game('place'))
  })

  describe('in a game with a Map', () => {
    const game = ({ entity = 'gate', door = 'hut', place = 'well', more = '' }) => ({
      'game.json': `{ "kind": "GameManifest", "id": "game.a", "template": { "id": "tpl.logic" },
        "kits": ["kit.maps"], "world": "map.a" }`,
      'map.json': `[{ "kind": "Biome", "id": "biome.a", "grounds": [{ "id": "grass" }] },
        { "kind": "Map", "id": "map.a", "biome": "biome.a", "legend": { ".": {} }, "tiles": ["...", "..."],
          "places": [{ "id": "${place}", "at": [2, 1] }],
          "entities": [{ "id": "${entity}", "arch": "arch.wolf", "at": [0, 0] }],
          "doors": [{ "id": "${door}", "at": [1, 0], "to": "${door}", "arch": "arch.wolf" }] }]`,
      'rules.json': ruleSet(
        `"on": "entity.spawned", "where": "self.id == '${entity}' and '${entity}' != event.self.id and exists('door.${door}')${more}"`,
      ),
      'a.actions.json': steps(
        `{ "action": "despawn", "args": { "target": { "actor": "${entity}" } } }`,
      ),
      'a.tour': `goto ${entity}; shot a with ${entity},door.${door}
        assert entity('${entity}').alive and 'place:${place}' != ''`,
    })

    test.each([
      ['an entity', 'a.tour', 'goto ga▮te', 'entity'],
      ['a door', 'map.json', '"id": "hu▮t"', 'door'],
      ['a place', 'map.json', '"we▮ll"', 'place'],
    ])('of %s changes the ids that are made from it', (_, file, text, what) => {
      const after = renamed(cursorOn(file, text, game({})), 'other')
      expect(after).toEqual({ ...BASE, ...game({ [what]: 'other' }) })
      expect(open(after).compilation.diagnostics).toEqual([])
    })

    test('of an entity is refused while some text may or may not be its id', () => {
      const opened = cursorOn('map.json', '"ga▮te"', game({ more: " and 'gate' != ''" }))
      expect(renamed(opened, 'other')).toContain('may or may not be the one meant in rules.json')
    })
  })

  const otherMachine =
    '{ "kind": "StateMachine", "id": "sm.owl", "initial": "hunt", "states": [{ "id": "hunt" }] }'

  test("of a state leaves another machine's of that name", () => {
    const after = renamed(
      cursorOn('owl.json', '"hu▮nt"', { ...BASE, 'owl.json': otherMachine }),
      'glide',
    )
    expect(after['owl.json']).not.toContain('hunt')
    expect(after['beasts/wolf.json']).toBe(BASE['beasts/wolf.json'])
  })

  test('of a state is refused while a comparison could mean either machine', () => {
    const opened = cursorOn('owl.json', '"hu▮nt"', { ...GAME, 'owl.json': otherMachine })
    expect(renamed(opened, 'glide')).toContain('rules.json, line 2')
  })

  test.each([
    ['stats.json', '"sc▮ore"', 'open', 'exists already'],
    ['stats.json', '"sc▮ore"', 'my score', 'only ASCII letters'],
    ['stats.json', '"hea▮lth"', 'alive', 'Every entity has'],
    ['rules.json', '"arch.wo▮lf"', 'item.wolf', 'must be "arch."'],
    ['rules.json', '"ac▮tion"', 'x', 'Put the cursor on a name'],
    ['beasts/wolf.json', '"name": "se▮lf"', 'x', 'is a root'],
    ['beasts/wolf.json', '"lo▮ud"', 'self', 'exists already'],
    ['beasts/wolf.json', '"lo▮ud"', 'target', 'what that root means'],
  ])('in %s of %s to %s is refused: %s', (file, text, to, why) => {
    expect(renamed(cursorOn(file, text), to)).toContain(why)
  })

  test("of a kit's name or the template's is refused", () => {
    expect(renamed(open({ 'a.json': ruleSet('"on": "game.ti▮ck"') }), 'x')).toContain(
      'not defined in any',
    )
    expect(renamed(open({ ...ON_SURVIVAL, 'a.tour': 'press con▮firm' }), 'x')).toContain(
      'in the template',
    )
  })

  test('reaches into an Expr that does not parse, and one with a mistake before the name', () => {
    const broken = {
      ...BASE,
      'a.json': ruleSet('"on": "game.tick", "where": "(var.score >"'),
      'b.tour': 'assert nope(var.score)\nawait event:wolf.howled',
    }
    const after = renamed(cursorOn('stats.json', '"sc▮ore"', broken), 'points')
    expect(after['a.json'] + after['b.tour']).not.toContain('score')
    expect(renamed(cursorOn('b.tour', 'wolf.ho▮wled', broken), 'x.y')['b.tour']).toContain(
      'event:x.y',
    )
  })
})

test('search finds text as it is typed, in every layer', () => {
  const { language } = open({ ...ON_SURVIVAL, 'a.tour': '# Score (a+b) scored ŠCORE' })
  const found = (search) =>
    language.search(search).matches.map(({ file, text }) => `${file} ${text}`)
  expect(found({ text: '(a+b)' })).toEqual(['a.tour (a+b)'])
  expect(found({ text: 'score', wholeWord: true })).toEqual(['a.tour Score', 'stats.json score'])
  expect(found({ text: 'Score', matchCase: true })).toEqual(['a.tour Score'])
  expect(found({ text: 'šcore' })).toEqual(['a.tour ŠCORE'])
  expect(found({ text: 'input.default' })[0]).toMatch(/^tpl\.action_survival:/)
  expect(found({ text: '' })).toEqual([])
})

test('search says when it has stopped short', () => {
  const found = open({ 'a.tour': '# ~\n'.repeat(2_001) }).language.search({ text: '~' })
  expect([found.matches.length, found.isCut]).toEqual([2_000, true])
})
