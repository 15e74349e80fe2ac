import { WebIO } from '@gltf-transform/core'
import { describe, expect, test } from 'vitest'
import { posedCorners } from '#engine/mesh/skin'
import { jointsIn, stanceIn } from '#engine/mesh/stance'
import { texelAt } from '#engine/mesh/texture'
import { expectMarked, manifest } from '#engine/pack/tests/rig'
import { makePng } from '../media/rig'
import { lookingAt, said } from '../media/view/rig'
import { glbOf, makeGlb, postModel } from './rig'

const modelOf = (params = {}, more = {}) => ({
  kind: 'Model',
  id: 'model.post',
  builder: 'mesh.gltf',
  params: { file: 'media/post.glb', ...params },
  ...more,
})
const walking = { poses: [{ pose: 'walk', clip: 'Walk' }] }

const meshOf = async (document, params = {}) =>
  lookingAt([modelOf(params)], { 'media/post.glb': await glbOf(document) }).whole((look) =>
    look.mesh('model.post'),
  )

const rounded = (number) => Math.round(number * 100) / 100 + 0

function boxOf(mesh, pose = 'idle', share = 0) {
  const joints = jointsIn(mesh.figure, stanceIn(mesh.figure, pose, share, share))
  const corners = posedCorners(mesh.variants[0], joints)
  return [0, 1, 2].map((axis) => {
    const along = corners.filter((_, at) => at % 3 === axis)
    return [rounded(Math.min(...along)), rounded(Math.max(...along))]
  })
}

/** A `.gltf` with its buffer and its texture beside it, after `change` has had its JSON. */
async function loose(change = (_json) => {}) {
  const { json, resources } = await new WebIO().writeJSON(postModel(), { basename: 'post' })
  json.images[0].uri = 'paint%20job.png'
  change(json)
  return {
    'media/a/post.gltf': JSON.stringify(json),
    ...Object.fromEntries(Object.entries(resources).map(([uri, held]) => [`media/a/${uri}`, held])),
  }
}
const LOOSE = modelOf({ file: 'media/a/post.gltf' })

test('a model is scaled, turned from +Z to face +X, and moved', async () => {
  const mesh = await meshOf(postModel({ unit: 100 }), { scale: 0.01, offsetM: [1, 0, 0] })
  expect(boxOf(mesh)).toEqual([
    [0.75, 1.25],
    [0, 2],
    [-0.5, 0.5],
  ])
  expect(mesh.heightM).toBeCloseTo(2)
  expect(boxOf(await meshOf(postModel(), { faces: '+x' }))[0]).toEqual([-0.5, 0.5])
})

test('a clip bends the skin forward, and a walk comes round again', async () => {
  const mesh = await meshOf(postModel(), walking)
  expect(boxOf(mesh, 'walk', 0.5)).toEqual([
    [-0.25, 1],
    [0, 1.25],
    [-0.5, 0.5],
  ])
  expect(boxOf(mesh, 'walk', 1)).toEqual(boxOf(mesh, 'walk', 0))
  expect(mesh.figure.clips.walk.cycleSec).toBeUndefined()
})

test('idle loops in its own time, and another pose ends on its last key', async () => {
  const poses = ['idle', 'down'].map((pose) => ({ pose, clip: 'Walk' }))
  const { clips } = (await meshOf(postModel(), { poses })).figure
  expect([clips.idle.cycleSec, clips.down.cycleSec]).toEqual([1, undefined])
  expect(clips.down.keys.at(-1).share).toBe(1)
})

test.each([
  ['LINEAR', [0, 4], 1],
  ['STEP', [0, 4], 0],
  ['CUBICSPLINE', [0, 0, 0, 0, 4, 0], 0.63],
])('a node with no skin follows a %s clip', async (interpolation, heights, quarterWay) => {
  const document = postModel()
  const [, , body] = document.getRoot().listNodes()
  const [channel] = document.getRoot().listAnimations()[1].listChannels()
  const sampler = channel
    .setTargetNode(body.setSkin(null))
    .setTargetPath('translation')
    .getSampler()
  sampler.setInterpolation(interpolation).getInput().setArray(Float32Array.of(0, 2))
  sampler
    .getOutput()
    .setType('VEC3')
    .setArray(Float32Array.from(heights.flatMap((y) => [0, y, 0])))
  expect(boxOf(await meshOf(document, walking), 'walk', 0.25)[1][0]).toBe(quarterWay)
})

test('a mirrored node still faces outward', async () => {
  const document = postModel()
  document.getRoot().listNodes()[2].setSkin(null).setScale([-1, 1, 1])
  const { positions, normals } = (await meshOf(document)).variants[0]
  const outward = (at) =>
    [0, 1, 2].reduce(
      (sum, k) => sum + (positions[3 * at + k] - +(k === 1)) * normals[4 * at + k],
      0,
    )
  expect(Array.from({ length: 36 }, (_, at) => Math.sign(outward(at)))).toEqual(Array(36).fill(1))
})

test('colours are sRGB, tinted, and a mask cuts holes in a texture', async () => {
  const document = postModel()
  const [material] = document.getRoot().listMaterials()
  material.setBaseColorFactor([0.2159, 1, 1, 1]).setAlphaMode('MASK')
  material.getBaseColorTexture().setImage(makePng(2, 1, (x) => [0, 255, 0, 200 * x]))
  const { colors, texture } = (await meshOf(document, { tint: 'lemon' })).variants[0]
  expect([...colors.subarray(8, 11)]).toEqual([128, 255, 0])
  expect(texelAt(texture, 0, 0.9, 0.1, 0)[3]).toBe(0)
  expect(texelAt(texture, 0, 0.1, 0.9, 0)).toEqual([0, 1, 0, 1])
})

test('a .gltf finds the files beside it, and moves its texture as it is told', async () => {
  const files = await loose((json) => {
    json.extensionsUsed = json.extensionsRequired = ['KHR_texture_transform']
    json.materials[0].pbrMetallicRoughness.baseColorTexture.extensions = {
      KHR_texture_transform: { offset: [0.5, 0], scale: [0.25, 1] },
    }
  })
  const mesh = await lookingAt([LOOSE], files).whole((look) => look.mesh('model.post'))
  const { texture } = mesh.variants[0]
  expect([texture.uvs[0], texture.uvs[4]]).toEqual([0.5, 0.75])
  expect(texelAt(texture, 0, 1, 0, 0)).toEqual([1, 0, 1, 1])
})

describe('is refused by name', () => {
  test.each([
    [(json) => (json.buffers[0].uri = 'gone.bin'), /^media.missing .*post.gltf.*gone.bin/],
    [(json) => (json.buffers[0].uri = 'Post.BIN'), /^media.letter_case .*"media\/a\/post.bin"/],
    [(json) => (json.buffers[0].uri = '../../../x.bin'), /^media.outside .*x.bin/],
    [(json) => (json.images[0].uri = 'file:///x.png'), /^media.outside .*file:\/\/\/x.png/],
    [(json) => (json.buffers[0].byteLength += 4), /^media.damaged "media\/a\/post.bin".*cut short/],
    [(json) => (json.accessors[1].count = 9999), /^media.damaged .*accessor 1 lies outside/],
    [(json) => (json.nodes[2].skin = 7), /^media.damaged .*no skin 7/],
    [(json) => (json.nodes[0].children = [1]), /^media.damaged .*no tree/],
    [(json) => (json.meshes[0].primitives = 5), /^media.damaged .*post.gltf/],
    [(json) => (json.images[0].uri = 'post.bin'), /^media.damaged .*post.bin.*not a PNG/],
    [(json) => (json.asset.version = '1.0'), /^media.unsupported .*not glTF 2.0/],
    [(json) => (json.scenes = []), /^media.unsupported .*no triangles/],
    [(json) => (json.accessors[0].count = 600_000), /^media.too_large .*200,000 triangles/],
    [
      (json) => (json.extensionsRequired = ['KHR_draco_mesh_compression']),
      /^media.unsupported .*draco.*compression off/,
    ],
  ])('%s', async (change, pattern) => {
    expect(said([LOOSE], await loose(change))).toEqual([expect.stringMatching(pattern)])
  })

  test('a GLB that is cut short, wherever that is', async () => {
    const glb = await makeGlb()
    for (const length of [0, 3, 12, 19, 400, glb.length - 1]) {
      expect(said([modelOf()], { 'media/post.glb': glb.slice(0, length) })).toEqual([
        expect.stringMatching(/^media.damaged "media\/post.glb"/),
      ])
    }
  })

  test('a clip that is not there, and a model over its budget', async () => {
    const embedded = await loose((json) => {
      json.images = json.textures = json.materials[0].pbrMetallicRoughness = undefined
      const length = json.buffers[0].byteLength
      json.buffers[0].uri = `data:;base64,${Buffer.alloc(length).toString('base64')}`
    })
    const pack = (rest) => ({
      'game.json': manifest('"kits": ["kit.gltf"]'),
      'media/p.gltf': embedded['media/a/post.gltf'],
      'p.json': `{"kind": "Model", "id": "model.p", "builder": "mesh.gltf", ${rest}}`,
    })
    expectMarked(
      pack('"params": {"file": "media/p.gltf", "poses": [{"pose": "walk", "clip": ⟦"walk"⟧}]}'),
      /media.misfit: "media\/p.gltf" has no clip "walk". Did you mean "Walk"/,
    )
    expectMarked(
      pack('"params": {"file": "media/p.gltf"}, "budget": {"tris": ⟦10⟧}'),
      /gltf.over_budget: model.p has 12 triangles/,
      'L1',
    )
  })
})
