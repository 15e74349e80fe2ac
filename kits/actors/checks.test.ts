import { expect, test } from 'vitest'
import { createCompiler } from '#main/services/pack/create-compiler'

const palette = [{ slot: 'red', color: '#ff0000' }]
const block = { id: 'block', shape: 'box', sizeM: [1, 1, 1], color: 'red' }
const modelOf = (id, params, more) => ({
  kind: 'Model',
  id,
  builder: 'mesh.parts',
  params,
  ...more,
})

function found(...documents) {
  const manifest = {
    kind: 'GameManifest',
    id: 'game.a',
    template: { id: 'tpl.logic' },
    kits: ['kit.actors'],
  }
  const files = { 'game.json': JSON.stringify([manifest, ...documents]) }
  const { diagnostics } = createCompiler().compile(files, { level: 'L1' })
  return diagnostics
    .filter(({ code, severity }) => code.startsWith('actors.') || severity === 'error')
    .map(({ severity, message }) => `${severity}: ${message}`)
}

test('a Model may use all of its budget, and no more', () => {
  const within = (budget) =>
    found(modelOf('model.a', { parts: [block], variants: 2 }, { palette, budget }))
  expect(within({ tris: 12, draws: 2 })).toEqual([])
  expect(within({ tris: 11, draws: 1 }).toSorted()).toEqual([
    'warning: model.a has 12 triangles, and a budget of 11.',
    'warning: model.a takes 2 draw calls, and has a budget of 1.',
  ])
})

test('a Model too heavy to build is refused before it is built', () => {
  const heavy = { shape: 'ball', fine: true, mirror: true, repeat: { count: 32 } }
  const parts = Array.from({ length: 10 }, (_, at) => ({ ...block, ...heavy, id: `p${at}` }))
  expect(found(modelOf('model.a', { parts }, { palette }))).toEqual([
    'error: model.a would have more than the 50,000 triangles that a Model may.',
  ])
})

test("a colour comes from a Model's own palette or a Style's, not a neighbour's", () => {
  const models = [
    modelOf('model.a', { parts: [block] }, { palette }),
    modelOf('model.b', { parts: [block] }),
  ]
  expect(found(...models)).toEqual([
    'warning: The colour "red" is only in the palette of another Model.',
  ])
  expect(
    found(...models, { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d', palette }),
  ).toEqual([])
})

test('joints that carry each other are refused', () => {
  const joints = [
    { id: 'a', parent: 'b' },
    { id: 'b', parent: 'a' },
  ]
  expect(found(modelOf('model.a', { joints, parts: [block] }, { palette }))).toEqual([
    expect.stringMatching(/^error/),
  ])
})
