import { describe, expect, test } from 'vitest'
import { templates } from '#templates'
import { checkExpr } from '../../expr'
import { parseJson } from '../read/json'
import { newCompiler } from './rig'

// The examples of a page make one game: the survival starter, with the page's documents laid over
// it. A page with a GameManifest of another template starts from nothing. The fences are:
//
//   json            documents, or a file of sequences. A later one replaces an earlier with its id
//   json action     one action or a list, at a place that has `self`, `target` and `it`
//   json component  one component or a list
//   json fragment   any JSON, or fields without their braces
//   expr            an Expr on each line
//   tour            a tour

const pages = import.meta.glob(['../../../README.md', '../../../docs/*.md'], {
  eager: true,
  query: '?raw',
  import: 'default',
})
const SURVIVAL = 'tpl.action_survival'
const { starterFiles } = templates.find(({ id }) => id === SURVIVAL)
const compiler = newCompiler()

function fencesIn(page) {
  return Array.from(
    page.matchAll(/^( *)```(.*)\n([^]*?)^ *```/gm),
    ({ 2: kind, 3: text, index }) => ({
      kind: kind.trim(),
      text,
      line: page.slice(0, index).split('\n').length,
    }),
  )
}

const entity = (name) => ({ name, type: 'entity' })

const WRAPPERS = {
  json: (value) => value,
  'json action': (value, line) => ({
    kind: 'RuleSet',
    id: `rules.line${line}`,
    events: [{ id: `line${line}`, fields: [entity('self'), entity('target')] }],
    rules: [
      {
        id: 'r',
        on: `line${line}`,
        do: [{ action: 'for_each', tag: 'example', do: [value].flat() }],
      },
    ],
  }),
  'json component': (value, line) => ({
    kind: 'Archetype',
    id: `arch.line${line}`,
    components: [value].flat(),
  }),
}

function gameOf(fences) {
  const files = {
    'example.json': '{"kind": "Archetype", "id": "arch.example", "tags": ["example"]}',
  }
  const documents = new Map()
  for (const { kind, text, line } of fences) {
    const value = WRAPPERS[kind]?.(parseJson(text).value, line)
    if (kind === 'tour') files[`line${line}.tour`] = text
    else if (value?.sequences) files[`line${line}.actions.json`] = text
    else for (const document of [value ?? []].flat()) documents.set(document.id ?? line, document)
  }
  const all = [...documents.values()]
  const own = all.findLast(({ kind }) => kind === 'GameManifest')
  const { 'game.json': starterManifest, ...starter } = starterFiles
  const manifest = own ?? [parseJson(starterManifest).value].flat()[0]
  const packs = [
    ...(manifest.template?.id === SURVIVAL ? ['starter'] : []),
    ...(manifest.packs ?? []),
  ]
  for (const folder of packs)
    files[`${folder}/pack.json`] = '{"kind": "PackManifest", "id": "pack.below"}'
  if (packs.includes('starter'))
    for (const [path, text] of Object.entries(starter)) files[`starter/${path}`] = text
  // A playtest may name the tour that the page shows beside it.
  for (const { tour } of all) if (tour && !(tour in starter)) files[tour] = ''
  const isBaked = ({ kind }) => !['GameManifest', 'PackManifest', 'Template'].includes(kind)
  return {
    ...files,
    'game.json': JSON.stringify({ ...manifest, packs }),
    'page.json': JSON.stringify(all.filter(isBaked), null, 1),
  }
}

function mistakesIn(page) {
  const fences = fencesIn(page)
  const { diagnostics, environments, names } = compiler.compile(gameOf(fences))
  const { outermost } = environments
  const roots = new Map([
    ...outermost.roots,
    ...['self', 'target', 'it'].map((name) => [name, { type: 'entity' }]),
  ])
  const inFences = fences.flatMap(({ kind, text, line }) => {
    const whole = kind === 'json fragment' && /^\s*"/.test(text) ? `{${text}}` : text
    const problems = kind.startsWith('json')
      ? parseJson(whole).faults
      : kind === 'expr'
        ? text
            .trim()
            .split('\n')
            .flatMap((src) => checkExpr(src, { ...outermost, roots }, undefined, names).problems)
        : []
    return problems.map(({ message }) => `line ${line}: ${message}`)
  })
  return [...inFences, ...diagnostics.map(({ file, message }) => `${file}: ${message}`)]
}

describe('the examples in the manual', () => {
  test.each(Object.keys(pages))('%s', (path) => expect(mistakesIn(pages[path])).toEqual([]))

  test.each([
    ['json', '{"kind": "Item", "id": "item.a", "size": 1}'],
    ['json action', '{"action": "despawn", "whom": "it"}'],
    ['json component', '{"component": "brain_fsm"}'],
    ['json fragment', '"a": 1 "b": 2'],
    ['expr', '1 + 1\nself.nothing'],
    ['tour', 'awiat (true) 1'],
  ])('a mistake in a %s fence is found', (kind, text) => {
    expect(mistakesIn(`Words.\n\n\`\`\`${kind}\n${text}\n\`\`\`\n`)).toHaveLength(1)
  })
})
