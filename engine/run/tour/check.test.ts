import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { yard, YARD_TOUR } from '#kits/core/yard'
import { kits } from '#kits/index'
import { checkLooseTour } from '../../pack/check/tours'
import { play } from '../playthrough'
import { parseTour } from './parse'
import { allStatements } from './syntax'

const game = yard()
const check = (text) => checkLooseTour(game.bundle, kits, 'a.tour', text)
const commandsOf = (text) =>
  allStatements(parseTour(text).statements).map(({ verb, words }) =>
    [verb, ...words].map((word) => word.text),
  )

test('a staged `save_game` may fill the slot that is loaded', () => {
  expect(check('do {"action": "save_game", "slot": "camp"}; load camp')).toEqual([])
})

describe('parsing', () => {
  test('an Expr or JSON is one word, whatever is in its strings', () => {
    const text = `await (exists('a;b#)') ) 2; do {"action": "x", "t": "};#"} # done\nassert 'a#}' == 'b' # why`
    expect(commandsOf(text)).toEqual([
      ['await', "(exists('a;b#)') )", '2'],
      ['do', '{"action": "x", "t": "};#"}'],
      ['assert', "'a#}' == 'b'"],
    ])
  })

  test('blocks and JSON may span lines, and lines are still counted', () => {
    const text = 'repeat 2\n{\n  do {\n    "action": "x"\n  }\n  wait 1 }\nwait 2'
    const lines = allStatements(parseTour(text).statements).map(({ verb, line }) => [
      verb.text,
      line,
    ])
    expect(lines).toEqual([
      ['repeat', 1],
      ['do', 3],
      ['wait', 6],
      ['wait', 7],
    ])
  })

  test.each([
    ['CRLF', YARD_TOUR.replaceAll('\n', '\r\n')],
    ['CR', YARD_TOUR.replaceAll('\n', '\r')],
    ['a BOM', `\uFEFF${YARD_TOUR}`],
    ['tabs and no-break spaces', YARD_TOUR.replaceAll(/^wait /gm, '\twait\u00A0')],
  ])('%s changes nothing', (_, text) => {
    expect(commandsOf(text)).toEqual(commandsOf(YARD_TOUR))
    expect(parseTour(text).statements.at(-1).line).toBe(13)
  })
})

describe('checking', () => {
  test('a good tour has no problem', () => {
    expect(check(YARD_TOUR)).toEqual([])
  })

  // » marks where the one error must be.
  test.each([
    ['wait 1\n  »awiat (true) 2', 'tour.unknown_verb', '"await"'],
    ['»await (true)', 'tour.form', 'lacks SECS'],
    ['wait »1s', 'tour.form', '`wait SECS`'],
    ['wait »0,5', 'tour.form', 'a number'],
    ['wait 1 »2', 'tour.form', 'ends before'],
    ['wait »-1', 'tour.value', 'at least 0'],
    ['wait »1e999', 'tour.value', 'smaller'],
    ['repeat »1.5 { wait 1 }', 'tour.value', 'whole'],
    ['»repeat 2\nwait 1', 'tour.form', 'no block'],
    ['repeat 2 »{ wait 1', 'tour.syntax', 'never closed'],
    ['wait 1 »}', 'tour.syntax', 'closes nothing'],
    ['await »(var.gold > 1 2\nwait 1', 'tour.syntax', 'never closed'],
    ['do »{"action": "end_game"\nwait 1', 'tour.syntax', 'never closed'],
    ['await (var.»glod > 1) 2', 'expr.', '"gold"'],
    ['await var.gold »> 1 2', 'tour.form', 'parentheses'],
    ['assert »var.gold', 'expr.', 'bool'],
    ['assert »same_state', '', 'same-state'],
    ['press »jmup', 'tour.unknown_name', '"jump"'],
    ['await event:»alrm 1', 'tour.unknown_name', '"alarm"'],
    ['await »alarm 1', 'tour.unknown_condition', 'event:alarm'],
    ['await »event 1', 'tour.unknown_condition', 'needs a name'],
    ['await »control:x 1', 'tour.unknown_condition', 'takes no name'],
    ['shot a with player, »arch.gaurd', 'tour.unknown_name', '"arch.guard"'],
    ['shot »../a', 'tour.value', 'plain name'],
    ['point at »thing:x', 'tour.unknown_subject', 'thing'],
    ['do {"action": "add_var", "var": »"glod", "value": 1}', '', '"gold"'],
    ['send »{"command": "fly"}', 'tour.command', 'fly'],
    ['wait 1\n»seed 2', 'tour.late_seed', 'before any step'],
    ['seed 1\n»seed 2', 'tour.late_seed', 'line 1'],
    ['save one\nload »oen', 'tour.no_save', '"one"'],
    ['»assert same-state', 'tour.no_save', 'no `save`'],
    ['»goto prop:pine', 'kit.missing', 'kit.move'],
  ])('%j', (marked, code, words) => {
    const lines = marked.slice(0, marked.indexOf('»')).split('\n')
    const found = check(marked.replace('»', ''))
    expect(found).toMatchObject([{ line: lines.length, column: lines.at(-1).length + 1 }])
    expect(found[0].code).toContain(code)
    expect(`${found[0].message} ${found[0].hint}`).toContain(words)
  })

  test('nesting past the limit is refused by name', () => {
    const found = check(`${'repeat 1 {'.repeat(20_000)} wait 1 ${'}'.repeat(20_000)}`)
    expect(found.map(({ message }) => message)).toEqual([expect.stringContaining('64 levels')])
  })

  test('a word of millions of characters is no trouble', () => {
    const long = 'x'.repeat(5_000_000)
    for (const text of [`assert '${long}`, `await ('${long}') 1`, `do {"a": "${long}"}`]) {
      expect(check(text).length).toBeGreaterThan(0)
    }
  })
})

test('any mutation of a tour gives a result or a diagnostic, checked or not', () => {
  const base = `${YARD_TOUR}point at guard.0\nclick\naim 30\nsteer 1 0\nuntil (var.gold > 1) 1\nassert var.luck > 0\n`
  const pieces = [
    ...'{}()#;\'"\n :,.-09'.split(''),
    'repeat 9 {',
    'constructor',
    'player.',
    'event:',
    '',
  ]
  const edit = fc.tuple(
    fc.nat(base.length),
    fc.nat(6),
    fc.oneof(fc.constantFrom(...pieces), fc.string()),
  )
  const mutated = fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), base),
    )
  const property = fc.property(mutated, (text) => {
    const lines = text.split('\n').length
    const found = check(text)
    for (const { line, column } of found) {
      expect(line >= 1 && line <= lines && column >= 1).toBe(true)
    }
    const { problems, stateHash } = play(game, { kind: 'tour', file: 'a.tour', text, ticks: 1000 })
    expect(problems.length > 0 || stateHash !== null).toBe(true)
    expect(found.length === 0 && problems.some(({ code }) => code === 'run.fault')).toBe(false)
  })
  fc.assert(property, { seed: 2026, numRuns: 500 })
})
