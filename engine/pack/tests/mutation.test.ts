import { Ajv2020 } from 'ajv/dist/2020'
import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { describe, expect, test } from 'vitest'
import { gameOfFiles } from '#kits/rig'
import { templates } from '#templates'
import { Halt } from '../../base/failure'
import { NO_INPUT } from '../../sim/input-frame'
import { Sim } from '../../sim/sim'
import { actionsSchema } from '../schemas/actions'
import { documentsSchema } from '../schemas/documents'
import { newCompiler } from './rig'

const starterOf = (id) => templates.find((template) => template.id === id).starterFiles

const LOGIC = {
  ...starterOf('tpl.logic'),
  'layered.json': JSON.stringify([
    {
      kind: 'Archetype',
      id: 'arch.queen',
      extends: 'arch.bee',
      tags: ['queen'],
      stats: [{ stat: 'energy', base: 1 }],
    },
    {
      kind: 'Edit',
      id: 'edit.more',
      target: 'sm.bee',
      edits: [
        { op: 'set', path: 'states/rest/parent', value: 'forage' },
        { op: 'add', path: 'states', value: { id: 'dance' } },
        { op: 'remove', path: 'states/rest/onExit' },
      ],
    },
  ]),
}

const ODD = [
  null,
  true,
  0,
  -1,
  0.5,
  1e21,
  '',
  'self',
  '__proto__',
  'constructor',
  'a/b#c',
  '{',
  [],
  {},
  [[]],
  [null],
  { kind: 'Edit' },
]
const SCRAPS = [
  '',
  '{',
  '}',
  '[',
  ']',
  '"',
  ',',
  '\\',
  '/*',
  '\n',
  '\0',
  '\ud800',
  '“',
  '1e999',
  '"a":',
]

/** Every place in a value, as its holder and its key. */
const slotsIn = (holder) =>
  typeof holder === 'object' && holder
    ? Object.keys(holder).flatMap((key) => [[holder, key], ...slotsIn(holder[key])])
    : []

function mutate(text, { how, at, what }) {
  const value = parse(text, [], { allowTrailingComma: true })
  const slots = slotsIn(value)
  if (how === 'type' || slots.length === 0) {
    const offset = at % (text.length + 1)
    return text.slice(0, offset) + SCRAPS[what % SCRAPS.length] + text.slice(offset + (what % 3))
  }
  const [holder, key] = slots[at % slots.length]
  const [otherHolder, otherKey] = slots[what % slots.length]
  if (how === 'replace') holder[key] = ODD[what % ODD.length]
  else if (how === 'copy') holder[key] = structuredClone(otherHolder[otherKey])
  else if (Array.isArray(holder))
    holder.splice(Number(key), how === 'remove' ? 1 : 0, ...(how === 'remove' ? [] : [holder[key]]))
  else {
    if (how === 'rename') holder[otherKey] = holder[key]
    delete holder[key]
  }
  return JSON.stringify(value, null, 1)
}

const mutation = fc.record({
  file: fc.noBias(fc.nat()),
  how: fc.constantFrom('type', 'replace', 'copy', 'remove', 'rename'),
  at: fc.noBias(fc.nat()),
  what: fc.noBias(fc.nat()),
})

function mutated(files, mutations) {
  const paths = Object.keys(files).filter((path) => path.endsWith('.json'))
  const changed = { ...files }
  for (const each of mutations) {
    const path = paths[each.file % paths.length]
    changed[path] = mutate(changed[path], each)
  }
  return changed
}

const RUNS = Number(process.env.PROPERTY_RUNS ?? 300)
const forMutations = (files, most, numRuns, holds) =>
  fc.assert(
    fc.property(fc.array(mutation, { minLength: 1, maxLength: most }), (mutations) =>
      holds(mutated(files, mutations)),
    ),
    { seed: 20_26, numRuns: Math.ceil(numRuns) },
  )

describe.each([
  ['a logic game', LOGIC, RUNS],
  ['a survival game', starterOf('tpl.action_survival'), RUNS / 5],
])('any mutation of %s', (_, files, runs) => {
  test('gives a bundle or an error, each diagnostic at a place that exists', () => {
    const compiler = newCompiler()
    forMutations(files, 3, runs, (changed) => {
      const { bundle, diagnostics, sourceMap } = compiler.compile(changed)
      expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(bundle === undefined)
      for (const { file, line, column, message } of diagnostics) {
        expect(column).toBeLessThanOrEqual(
          sourceMap.texts[file].split(/\r\n?|\n/)[line - 1].length + 1,
        )
        expect(message).not.toMatch(/undefined|\[object/)
      }
    })
  })
})

describe('a mutated logic game', () => {
  const outcome = ({ bundle, diagnostics, sourceMap }) => ({
    hash: bundle?.hash,
    diagnostics,
    sourceMap,
  })

  test('compiles the same after any earlier compile as on its own', () => {
    const compiler = newCompiler()
    forMutations(LOGIC, 2, RUNS, (changed) => {
      expect(outcome(compiler.compile(changed, { level: 'L1' }))).toEqual(
        outcome(newCompiler().compile(changed, { level: 'L1' })),
      )
    })
  })

  test('that bakes also plays, or halts by name', () => {
    const compiler = newCompiler()
    forMutations(LOGIC, 1, RUNS, (changed) => {
      if (!compiler.compile(changed).bundle) return
      const sim = new Sim(gameOfFiles(changed), 1)
      try {
        sim.boot()
        for (let tick = 0; tick < 200; tick++) sim.step(NO_INPUT)
      } catch (error) {
        expect(error).toBeInstanceOf(Halt)
      }
    })
  })

  test('that has no diagnostic is valid against the published schemas', () => {
    const compiler = newCompiler()
    const ajv = new Ajv2020({ strict: false })
    const isDocuments = ajv.compile(documentsSchema(compiler.compile(LOGIC).names.vocabulary))
    const isSequences = ajv.compile(actionsSchema())
    forMutations(LOGIC, 1, RUNS, (changed) => {
      const [path] = Object.keys(changed).filter((each) => changed[each] !== LOGIC[each])
      // What an Edit replaces is never checked as it was written.
      if (
        path === undefined ||
        path === 'bee.json' ||
        compiler.compile(changed).diagnostics.length > 0
      )
        return
      const isValid = path.endsWith('.actions.json') ? isSequences : isDocuments
      expect(isValid(parse(changed[path], [], { allowTrailingComma: true }))).toBe(true)
    })
  })
})
