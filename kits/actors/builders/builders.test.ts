import { describe, expect, test } from 'vitest'
import { sha256 } from '#engine/base/hash'
import { canonicalJson } from '#engine/base/json'
import { model } from '#engine/kit/documents/look'
import { costOf } from '#engine/mesh/figure'
import { POSES } from '#engine/surface/surface'
import { gameOf, gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'
import kit from '../kit'
import { builders } from './index'
import { mostTrisOf } from './parts'
import { volumeOf } from './solids'

const RED = { color: 'red' }

function paramsOf(builder, params) {
  const palette = [{ slot: 'red', color: '#ff0000' }]
  const document = { kind: 'Model', id: 'model.a', builder, params, palette }
  return gameOf([document], { manifest: { kits: ['kit.actors'] } }).get(model, 'model.a').params
}

const built = (builder, params) => builders[builder](paramsOf(builder, params))
const piecesOf = (part, more) =>
  built('mesh.parts', { parts: [{ id: 'a', ...RED, ...part }], ...more }).variants[0]

/** The edges that no other triangle runs back along. A closed solid has none. */
function openEdges(triangles) {
  const name = (point) => point.map((part) => (part + 9).toFixed(6)).join()
  const edges = triangles.flatMap((corners) =>
    corners.map((from, at) => [from, corners[(at + 1) % 3]].map(name)),
  )
  const all = new Set(edges.map((edge) => edge.join(' ')))
  return edges.filter((edge) => !all.has(edge.toReversed().join(' ')))
}

const SHAPES = [
  [{ shape: 'box', sizeM: [1, 2, 3] }, 6],
  [{ shape: 'box', sizeM: [1, 3, 1], taper: [0, 0] }, 1],
  [{ shape: 'ball', sizeM: [2, 2, 2] }, 2.536],
  [{ shape: 'ball', sizeM: [2, 2, 2], fine: true }, 3.659],
  [
    {
      shape: 'lathe',
      sides: 4,
      ringsM: [
        [1, 0],
        [0, 3],
      ],
    },
    2,
  ],
  [
    {
      shape: 'lathe',
      sides: 4,
      ringsM: [
        [0, 3],
        [1, 0],
      ],
    },
    2,
  ],
  [
    {
      shape: 'tube',
      sides: 4,
      pathM: [
        [0, 0, 0, 1],
        [0, 0, 2, 1],
        [0, 0, 5, 1],
      ],
    },
    10,
  ],
  [
    {
      shape: 'slab',
      thickM: 0.5,
      outlineM: [
        [0, 0],
        [0, 2],
        [2, 0],
      ],
    },
    1,
  ],
]

describe.each(SHAPES)('%j', (part, volume) => {
  test('is closed, faces outward and has its volume', () => {
    const [{ triangles }] = piecesOf(part)
    expect(openEdges(triangles)).toEqual([])
    expect(volumeOf(triangles)).toBeCloseTo(volume, 2)
    const params = paramsOf('mesh.parts', { parts: [{ id: 'a', ...RED, ...part }] })
    expect(mostTrisOf(params)).toBeGreaterThanOrEqual(triangles.length)
  })

  test('stays so when it is roughened, turned inside out and mirrored', () => {
    const pieces = piecesOf({
      ...part,
      roughM: 0.03,
      scale: [-1, 1, 1],
      turnDeg: [10, 20, 30],
      mirror: true,
    })
    expect(pieces.map(({ triangles }) => openEdges(triangles))).toEqual([[], []])
    for (const { triangles } of pieces) expect(volumeOf(triangles)).toBeGreaterThan(volume * 0.8)
  })
})

test('a twin is across Z on its own joint, and joints may be written children first', () => {
  const joints = [{ id: 'left', parent: 'hips' }, { id: 'right', parent: 'hips' }, { id: 'hips' }]
  const leg = {
    shape: 'box',
    sizeM: [1, 1, 1],
    atM: [0, 0, 2],
    joint: 'right',
    mirror: true,
    mirrorJoint: 'left',
  }
  const figure = built('mesh.parts', { joints, parts: [{ id: 'leg', ...RED, ...leg }] })
  expect(figure.joints.map(({ parent }) => parent)).toEqual([-1, 0, 0])
  const sides = figure.variants[0].map(({ joint, triangles }) => [
    joint,
    Math.sign(triangles[0][0][2]),
  ])
  expect(sides).toEqual([
    [2, 1],
    [1, -1],
  ])
})

test('a repeat steps, turns and grows each copy from the last', () => {
  const repeat = { count: 3, stepM: [0, 10, 0], aroundDeg: 90, grow: 2 }
  const [{ triangles }] = piecesOf({ shape: 'box', sizeM: [1, 1, 1], atM: [5, 0, 0], repeat })
  expect(volumeOf(triangles)).toBeCloseTo(1 + 8 + 64)
  const last = triangles.slice(24).flat()
  expect([0, 1].map((axis) => Math.max(...last.map((corner) => corner[axis])))).toEqual([-3, 22])
})

const PLANTS = {
  tiers: ['mesh.tree', { trunk: RED, leaves: RED, leanM: 1, variants: 2 }],
  clumps: ['mesh.tree', { trunk: RED, leaves: RED, crown: 'clumps', variants: 2 }],
  rock: ['mesh.rock', { stone: RED, count: 3, variants: 2 }],
}

test.each(Object.entries(PLANTS))('%s are closed, and their variants differ', (_, recipe) => {
  const { variants } = built(...recipe)
  expect(variants.flat().flatMap(({ triangles }) => openEdges(triangles))).toEqual([])
  expect(variants[1]).not.toEqual(variants[0])
})

const hashOf = (figure) => sha256(canonicalJson(figure)).slice(0, 12)

// When a hash changes and its recipe has not, raise the builder's version.
test('each version of a builder gives the same numbers to the bit', () => {
  const parts = SHAPES.map(([part], at) => ({
    id: `p${at}`,
    ...RED,
    ...part,
    roughM: 0.1,
    turnDeg: [10, 20, 30],
  }))
  const hashes = Object.entries({ ...PLANTS, parts: ['mesh.parts', { parts }] }).map(
    ([name, recipe]) => `${name} v${kit.builders[recipe[0]].version} ${hashOf(built(...recipe))}`,
  )
  expect(hashes).toMatchInlineSnapshot(`
    [
      "tiers v1 8a58f45b4807",
      "clumps v1 0790848c4708",
      "rock v1 c7cef0d07d15",
      "parts v1 fca9f9d21e25",
    ]
  `)
})

describe("Tideline's models", async () => {
  const game = gameOfFiles(await readPack('samples/tideline'))
  const figureOf = ({ builder, params }) => builders[builder](params)

  test('are as they were', () => {
    const lineOf = (one) => `${one.id} ${costOf(figureOf(one)).tris} ${hashOf(figureOf(one))}`
    expect(game.all(model).map(lineOf)).toMatchInlineSnapshot(`
      [
        "model.beacon 572 20884306b16c",
        "model.boulder 74 ca07eda14e1e",
        "model.cairn 220 56f1727c1bbe",
        "model.campfire 372 80e6eaad481b",
        "model.driftwood 76 1d1aa1ae6f52",
        "model.gorse 116 e2560b99191f",
        "model.pile 52 82b9ff46e1ed",
        "model.pine 96 d469186e427f",
        "model.pine_stump 42 83d70a0a926b",
        "model.reeds 80 5b09fb62ccfb",
        "model.sentry 380 7e063309713a",
        "model.stones 94 fd554f549b2c",
        "model.tuft 28 777a76493ac0",
        "model.wanderer 398 a03568de63ab",
        "model.wreck 528 7b1a19a72eef",
        "model.wreck_bare 316 6f0c6ab47ad0",
      ]
    `)
  })

  test('give the wanderer every pose, and the sentry all that it can be in', () => {
    const lacks = (id) => POSES.filter((pose) => !figureOf(game.get(model, id)).clips[pose])
    expect([lacks('model.wanderer'), lacks('model.sentry')]).toEqual([[], ['work', 'dodge']])
  })
})
