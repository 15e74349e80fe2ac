import { Ajv2020 } from 'ajv/dist/2020'
import { parse } from 'jsonc-parser'
import { describe, expect, test } from 'vitest'
import { checks } from '#kits/checks'
import { kits } from '#kits/index'
import { templates } from '#templates'
import { vocabularyOf } from '../../kit/vocabulary'
import { catalogueOf } from '../catalogue'
import { diagnosticsPage } from '../reference/diagnostics'
import { documentsPage } from '../reference/documents'
import { vocabularyPage } from '../reference/vocabulary'
import { gameActionsSchema } from '../schemas/actions'
import { schemaText } from '../schemas/files'
import { publishedSchemas } from '../schemas/published'
import { compile } from './rig'

const vocabulary = vocabularyOf(kits)
const published = publishedSchemas(vocabulary)

test.each(Object.keys(published))('schemas/v1/%s is up to date', async (path) => {
  await expect(schemaText(published[path])).toMatchFileSnapshot(`../../../schemas/v1/${path}`)
})

test('schemas/v1 holds nothing else', () => {
  const onDisk = Object.keys(import.meta.glob('../../../schemas/v1/**/*.json'))
  expect(
    onDisk.map((path) => path.split('/v1/')[1]).filter((path) => !(path in published)),
  ).toEqual([])
})

test.each([
  ['documents', () => documentsPage(vocabulary)],
  ['vocabulary', () => vocabularyPage(vocabulary)],
  ['diagnostics', () => diagnosticsPage(catalogueOf(checks))],
])('docs/reference/%s.md is up to date', async (name, page) => {
  await expect(page()).toMatchFileSnapshot(`../../../docs/reference/${name}.md`)
})

describe('real output is valid against its schema', () => {
  // Strict, so that a schema with a keyword of our own would fail here and not in someone's editor.
  const ajv = new Ajv2020({ strictTypes: false, code: { optimize: false }, inlineRefs: false })
  const validator = (schema) => {
    const validate = ajv.compile(JSON.parse(schemaText(schema)))
    return (value) => (validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors)
  }
  const jsonIn = (files, wanted) =>
    Object.keys(files)
      .filter(
        (path) =>
          path.endsWith('.json') && path.endsWith('actions.json') === (wanted === 'sequences'),
      )
      .map((path) => parse(files[path], [], { allowTrailingComma: true }))

  test("each kit's registration", () => {
    const errorsIn = validator(published['kit.schema.json'])
    const registrations = Object.keys(published).filter((path) => path.startsWith('kits/'))
    expect(registrations).toHaveLength(kits.length)
    for (const path of registrations) expect(errorsIn(published[path])).toEqual([])
  })

  test("each template's documents, as written and as baked, and its bundle.json", () => {
    const inDocuments = validator(published['documents.schema.json'])
    const inManifest = validator(published['bundle.schema.json'])
    for (const { starterFiles, defaultFiles } of templates) {
      const { bundle } = compile({ ...starterFiles, 'media/a.png': Uint8Array.of(1) })
      for (const file of [...jsonIn(starterFiles), ...jsonIn(defaultFiles), bundle.documents])
        expect(inDocuments(file)).toEqual([])
      expect(inManifest(bundle.manifest)).toEqual([])
    }
    expect(inDocuments({ kind: 'Archetype', id: 'arch.a', tagz: [] })).not.toEqual([])
    expect(
      inDocuments({
        kind: 'RuleSet',
        id: 'rules.a',
        rules: [{ id: 'r', on: 'x', do: [{ action: 'spawn' }] }],
      }),
    ).not.toEqual([])
  })

  test("sequences, in the format and narrowed to a game's own words", () => {
    const { starterFiles } = templates.find(({ id }) => id === 'tpl.logic')
    const inFormat = validator(published['actions.schema.json'])
    const inGame = validator(gameActionsSchema(compile(starterFiles).content))
    const file = (step) => ({ version: 1, sequences: [{ name: 'a', steps: [step] }] })
    const despawn = (actor) => file({ action: 'despawn', args: { target: { actor } } })
    for (const valid of [...jsonIn(starterFiles, 'sequences'), despawn('bee.12')]) {
      expect([...inFormat(valid), ...inGame(valid)]).toEqual([])
    }
    const foreign = [
      despawn('wasp.0'),
      file({ action: 'door.open', args: {} }),
      file({ action: 'set_var', args: { var: 'wax', value: 1 } }),
    ]
    expect(foreign.map((each) => [inFormat(each).length > 0, inGame(each).length > 0])).toEqual(
      foreign.map(() => [false, true]),
    )
    expect(inFormat(file({ waitFrames: 0 }))).not.toEqual([])
  })

  test.each(['vocab', 'trace', 'engine-result', 'replay'])(
    'the %s schema is one that Ajv takes',
    (name) => {
      expect(ajv.validateSchema(JSON.parse(schemaText(published[`${name}.schema.json`])))).toBe(
        true,
      )
    },
  )
})
