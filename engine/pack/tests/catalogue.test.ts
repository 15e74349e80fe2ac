import { expect, test } from 'vitest'
import { checks } from '#kits/checks'
import { kits } from '#kits/index'
import { vocabularyOf } from '../../kit/vocabulary'
import { catalogueOf } from '../catalogue'

const sources = import.meta.glob(
  [
    '../../../{engine,kits,src-main,src-renderer}/**/*.{ts,tsx}',
    '!**/*.test.ts',
    '!**/pack/codes/*',
  ],
  { eager: true, query: '?raw', import: 'default' },
)

const catalogue = catalogueOf(checks)
const areas = new Set([...catalogue.keys()].map((code) => code.split('.')[0]))
const vocabulary = vocabularyOf(kits)
const otherWords = new Set(
  Object.values(vocabulary).flatMap((part) =>
    part instanceof Map ? [...part.keys()] : part.map(({ id }) => id),
  ),
)

/** A dotted word is a code where it is said to be one, or where it is of a known area and has words after it. */
function codesIn(source) {
  const stated = source.matchAll(
    /(?:\bcode: |\b(?:Failure|Halt|Refused)\(\s*)'([a-z_]+\.[a-z_]+)'/g,
  )
  const followed = source.matchAll(/'(([a-z_]+)\.[a-z_]+)',\s*(?:['"`][A-Z$"`]|message\b|file\b)/g)
  const likely = [...followed].filter(
    ([, code, area]) => areas.has(area) && !otherWords.has(code) && !code.endsWith('.json'),
  )
  return [...stated, ...likely].map(([, code]) => code)
}

test('codes are found in each way that they are written', () => {
  expect(
    codesIn(
      `{ code: 'new.one' }; new Failure(\n'new.two', x); error(site, 'field.three', message); on('game.tick', "It")`,
    ),
  ).toEqual(['new.one', 'new.two', 'field.three'])
})

test('every code in the source has an entry', () => {
  const missing = Object.entries(sources).flatMap(([path, source]) =>
    codesIn(source).flatMap((code) => (catalogue.has(code) ? [] : [`${code} in ${path}`])),
  )
  expect([...new Set(missing)]).toEqual([])
})

test('every entry is for a code in the source', () => {
  const used = new Set(
    Object.values(sources).flatMap((source) => source.match(/'[a-z_]+\.[a-z_]+'(?!: \{)/g) ?? []),
  )
  expect([...catalogue.keys()].filter((code) => !used.has(`'${code}'`))).toEqual([])
})
