import fc from 'fast-check'
import { expect, test } from 'vitest'
import { action, BASE, change, CURSOR, open, steps } from './rig'

const FILES = Object.entries({
  'beasts/wolf.json': BASE['beasts/wolf.json'],
  'a.json': action(`{ "action": "show_message", "text": "\\u00e9 {count('foe')}" } /* c */`),
  'b.json': change('"op": "add", "path": "components", "value": { "component": "brain_fsm" }'),
  'c.actions.json': steps(
    '{ "action": "emit", "args": { "event": "wolf.howled", "self": { "actor": "wolf.0" } } }',
  ),
  'd.tour':
    'repeat 2 {\n  do {"action": "despawn", "target": "player"}; until (var.open) 1\n}\nshot a with wolf.0, player # c',
})

const scrap = fc.constantFrom(
  ...`" { } [ ] , : \\ / ' ( ) . // /* # ; __proto__ 🔥 -`.split(' '),
  '\n',
  '\r\n',
  ' ',
  '',
)

const broken = fc
  .tuple(
    fc.constantFrom(...FILES),
    fc.array(fc.tuple(fc.nat(), fc.nat(6), scrap), { maxLength: 3 }),
    fc.nat(),
  )
  .map(([[path, whole], cuts, cursor]) => {
    const characters = Array.from(whole)
    for (const [at, gone, put] of cuts) characters.splice(at % characters.length, gone, put)
    characters.splice(cursor % (characters.length + 1), 0, CURSOR)
    return { [path]: characters.join('') }
  })

test('every query answers on any text, and a completion replaces text around the cursor', () => {
  const property = fc.property(broken, (files) => {
    const { language, path, at } = open(files)
    for (const { range } of language.completions(path, at)) {
      expect([range.line, range.endLine]).toEqual([at.line, at.line])
      expect(range.column <= at.column && at.column <= range.endColumn).toBe(true)
    }
    for (const query of [
      'hover',
      'signatureHelp',
      'definitions',
      'documentAt',
      'outline',
      'swatches',
      'format',
    ]) {
      language[query](path, at)
    }
    language.rename(path, at, 'other')
    language.fixes(path, { line: 1, column: 1, endLine: 99, endColumn: 1 })
    language.highlights(path).reduce(
      (before, next) => {
        expect(next.line > before.line || next.column >= before.column + before.length).toBe(true)
        return next
      },
      { line: 1, column: 1, length: 0 },
    )
  })
  fc.assert(property, { seed: 20_260_102, numRuns: 250 })
})

test('nesting past the limit, and a file that is no part of the pack, give no answer and no fault', () => {
  const { language, path, labels } = open({ 'a.json': `${'[{"a":'.repeat(5_000)}▮` })
  expect([labels(), language.outline(path), language.highlights('notes.md')]).toEqual([[], [], []])
})
