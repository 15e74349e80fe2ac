import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parseSync, Visitor } from 'vite'
import { expect, test } from 'vitest'

// The rules that neither a tsconfig nor the linter can hold.

const sources = ['engine', 'kits']
  .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => path.join(top, file)))
  .map((file) => file.replaceAll(path.sep, '/'))
  .filter((file) => /\.(ts|css)$/.test(file) && !file.endsWith('.test.ts'))

const offenders = (files, offends) => files.filter((file) => offends(readFileSync(file, 'utf8')))

function raisesToAPower(source) {
  let found = false
  const look = ({ operator }) => (found ||= operator.startsWith('**'))
  const visitor = new Visitor({ BinaryExpression: look, AssignmentExpression: look })
  visitor.visit(parseSync('source.ts', source).program)
  return found
}

test('the simulation never uses **, which engines round differently', () => {
  expect(['a ** 2', 'a **= 2', '/** a */ a * 2'].map(raisesToAPower)).toEqual([true, true, false])
  const pure = sources.filter((file) => !/^engine\/(present|player)\/|\/view\/|\.css$/.test(file))
  expect(offenders(pure, raisesToAPower)).toEqual([])
})

test("no sample's name is in the engine or a kit", () => {
  const names = new RegExp(readdirSync('samples').join('|'), 'i')
  const namesASample = (source) => names.test(source)
  expect(namesASample("if (game === 'game.tideline') rise()")).toBe(true)
  expect(offenders(sources, namesASample)).toEqual([])
})

test('the engine names no kind of document that a kit defines', () => {
  const kinds = sources
    .filter((file) => file.startsWith('kits/'))
    .flatMap(
      (file) => readFileSync(file, 'utf8').match(/(?<=defineDocument\(\{\s+kind: )'\w+'/g) ?? [],
    )
  const quoted = new RegExp(kinds.join('|'))
  const namesAKind = (source) => quoted.test(source)
  expect(namesAKind("ofKind('Biome')")).toBe(true)
  // The reference's pages have headings of their own, such as Bot.
  const engine = sources.filter((file) => /^engine\/(?!.*(\/reference\/|\/rig\.ts))/.test(file))
  expect(offenders(engine, namesAKind)).toEqual([])
})
