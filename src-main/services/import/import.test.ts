import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { WebIO } from '@gltf-transform/core'
import { parse } from 'jsonc-parser'
import { describe, expect, onTestFinished, test } from 'vitest'
import { makeGlb, postModel } from '#kits/gltf/rig'
import { makePng, makeWav } from '#kits/media/rig'
import { createCompiler } from '../pack/create-compiler'
import { readPack } from '../pack/read-pack'
import { gather } from './gather'
import { importFiles } from './import-files'
import { guessPoses } from './poses'

const MANIFEST =
  '\uFEFF// Mine.\r\n{\r\n\t"kind": "GameManifest",\r\n\t"id": "game.a",\r\n\t"template": { "id": "tpl.logic" }\r\n}\r\n'

/** A pack in `game/`, beside these files. */
function desk(files) {
  const root = mkdtempSync(join(tmpdir(), 'import ē '))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const put = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
  for (const entry of Object.entries({ 'game/game.json': MANIFEST, ...files })) put(...entry)
  const dir = join(root, 'game')
  const read = (path) => readFileSync(join(dir, path), 'utf8')
  const run = async (name, choices = {}) =>
    importFiles(dir, { ...choices, files: await gather(join(root, name), choices) })
  return {
    root,
    dir,
    read,
    run,
    all: () => [new Set(readdirSync(dir, { recursive: true })), read('game.json')],
    /** What was written for a file, in a pack that still checks. */
    async documentFor(name, choices) {
      const { documents } = await run(name, choices)
      expect(createCompiler().compile(await readPack(dir)).diagnostics).toEqual([])
      return parse(read(documents[0].at.file))
    },
  }
}

const solid = (width, height) => makePng(width, height, () => [9, 9, 9, 255])
/** Figures with a clear line round each. */
const figures = (across, down, px) =>
  makePng(across * px, down * px, (x, y) => [9, 9, 9, x % px > 0 && y % px > 0 ? 255 : 0])

async function looseModel(change = (_json) => {}) {
  const { json, resources } = await new WebIO().writeJSON(postModel(), { basename: 'post' })
  json.images[0].uri = 'textures/paint%20job.png'
  change(json)
  return {
    'art/post.gltf': JSON.stringify(json),
    'art/post.bin': resources['post.bin'],
    'art/Textures/Paint Job.PNG': resources['paint job.png'],
  }
}

test('a model gets its scale, poses and budget, and the game gets its kit and no other change', async () => {
  const pack = desk({ 'Ärger Post (2).GLB': await makeGlb({ unit: 100 }) })
  expect(await pack.documentFor('Ärger Post (2).GLB')).toEqual({
    kind: 'Model',
    id: 'model.arger_post_2',
    builder: 'mesh.gltf',
    params: {
      file: 'media/Ärger Post (2).GLB',
      scale: 0.01,
      poses: [
        { pose: 'idle', clip: 'Idle' },
        { pose: 'walk', clip: 'Walk' },
      ],
    },
    budget: { tris: 100 },
  })
  expect(pack.read('game.json')).toBe(MANIFEST.replace('" }\r', '" },\r\n\t"kits": ["kit.gltf"]\r'))
})

test('a .gltf brings its files, spelled as it spells them', async () => {
  const pack = desk(await looseModel())
  expect((await pack.documentFor('art/post.gltf')).params.file).toBe('media/post/post.gltf')
  expect(readdirSync(join(pack.dir, 'media/post/textures'))).toEqual(['paint job.png'])
})

test('clips are matched to poses by their words', () => {
  const clips = [
    'Rig|Walk_Back',
    'Rig|Walk',
    'Run',
    'HitReact',
    'SwordAttack',
    'Soldier',
    'Death01',
  ]
  expect(Object.fromEntries(guessPoses(clips).map(({ pose, name }) => [pose, name]))).toEqual({
    walk: 'Rig|Walk',
    swing: 'SwordAttack',
    hurt: 'HitReact',
    down: 'Death01',
  })
  expect(guessPoses(['Take 001'])).toEqual([{ pose: 'idle', name: 'Take 001' }])
})

const grid = (widthPx, heightPx) => ({ by: 'grid', widthPx, heightPx })

test.each([
  ['key.png', solid(16, 16), {}, [{ id: 'pic.key', crisp: true }, { icons: [{ id: 'key' }] }]],
  ['9 lives.png', solid(16, 16), {}, [{}, { icons: [{ id: 'n9_lives' }] }]],
  ['海.png', solid(200, 9), {}, { id: 'pic.imported', file: 'media/海.png', crisp: false }],
  ['.e\u0301t?.png', solid(9, 8), {}, { id: 'pic.et', file: 'media/ét_.png' }],
  ['hero.png', figures(3, 4, 12), {}, { cut: grid(12, 12), ways: ['down', 'left', 'right', 'up'] }],
  ['hero.png', figures(2, 8, 8), {}, { ways: { length: 8 } }],
  ['bat.png', solid(48, 16), { as: 'sheet' }, { cut: grid(16, 16), ways: ['right'] }],
  ['bat.png', solid(8, 32), { cellPx: [4, 4], ways: 4 }, { poses: [{ row: 0 }, { row: 4 }] }],
  ['GrassTiles.png', solid(32, 32), {}, { layout: { type: 'edges16' } }],
  ['grass.png', solid(56, 56), { as: 'tiles' }, { layout: { type: 'blob47' } }],
  ['ding.WAV', makeWav(), {}, { id: 'snd.ding', builder: 'sound.file' }],
  ['air.wav', makeWav({ seconds: 15 }), {}, [{ loop: true }, { beds: [{ cue: 'snd.air' }] }]],
  ['air.wav', makeWav(), { as: 'music' }, [{ category: 'music' }, {}]],
])('%s is taken for what it is: %#', async (name, bytes, choices, document) => {
  expect(await desk({ [name]: bytes }).documentFor(name, choices)).toMatchObject(document)
})

test.each(['bat.png', 'bat.json'])(
  "%s brings Aseprite's other file, and its tags",
  async (name) => {
    const frames = [0, 8].map((x) => ({ frame: { x, y: 0, w: 8, h: 8 } }))
    const frameTags = ['fly_down', 'fly_side'].map((tag, at) => ({ name: tag, from: at, to: at }))
    const json = JSON.stringify({ frames, meta: { image: 'C:\\art\\bat.png', frameTags } })
    expect(
      await desk({ 'bat.png': solid(16, 8), 'bat.json': json }).documentFor(name),
    ).toMatchObject({
      cut: { by: 'aseprite', file: 'media/bat.json' },
      ways: ['right', 'down'],
      poses: [{ pose: 'walk', tag: 'fly' }],
    })
  },
)

test('a Tiled tileset brings its picture from another folder', async () => {
  const tsx = `<tileset tilewidth="8" tileheight="8"><image source="../img/t.png"/><wangsets>
    <wangset name="S"><wangcolor name="C"/><wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/></wangset>
    </wangsets></tileset>`
  const pack = desk({ 'sets/land.tsx': tsx, 'img/t.png': solid(8, 8) })
  expect(await pack.documentFor('sets/land.tsx')).toMatchObject({
    file: 'media/t.png',
    layout: { type: 'tiled', file: 'media/land.tsx', wangSet: 'S', color: 'C' },
  })
})

test('nothing is overwritten, and the same file is not copied twice', async () => {
  const pack = desk({
    'ding.wav': makeWav(),
    'game/media/DING.wav': 'mine',
    'game/sounds/ding.json': '[]',
  })
  const first = await pack.run('ding.wav')
  expect(first.written).toEqual(['media/ding 2.wav', 'sounds/ding_2.json', 'game.json'])
  expect((await pack.run('ding.wav')).written).toEqual(['sounds/ding_3.json'])
  expect([pack.read('media/DING.wav'), pack.read('sounds/ding.json')]).toEqual(['mine', '[]'])
})

test('several files go in together, past unsaved ids and without what is no media', async () => {
  const files = ['a/ding.wav', 'b/ding.wav', 'licence.txt'].map((name, at) => ({
    name,
    bytes: makeWav({ pitchHz: 100 + at }),
  }))
  const unsaved = { 'new.json': '{"kind": "Soundscape", "id": "scape.ding"}' }
  expect(await importFiles(desk({}).dir, { files }, unsaved)).toMatchObject({
    documents: [{ id: 'snd.ding_2' }, { id: 'snd.ding_3' }],
    skipped: ['licence.txt'],
  })
})

describe('a failed import leaves nothing behind', async () => {
  const glb = await makeGlb()
  const { 'art/post.bin': _, ...lacking } = await looseModel()
  const climbing = await looseModel((json) => (json.buffers[0].uri = '../game/game.json'))

  test.each([
    ['gone.glb', {}, {}, /^media.missing .*gone.glb does not exist/],
    ['game', {}, {}, /^media.missing .*is not a file/],
    ['a.glb', { 'a.glb': glb.slice(0, 500) }, {}, /^media.damaged "a.glb"/],
    ['a.fbx', { 'a.fbx': glb }, {}, /^media.unsupported "a.fbx".*\.glb/],
    ['art/post.gltf', lacking, {}, /^media.missing "post.gltf" needs "post.bin"/],
    ['art/post.gltf', climbing, {}, /^media.outside "post.gltf" needs "..\/game/],
    ['a.png', { 'a.png': solid(8, 8) }, { cellPx: [9, 9] }, /^media.misfit .*a.png/],
    ['a.png', { 'a.png': solid(9, 8) }, { as: 'tiles' }, /^media.unsupported "a.png" is 9 × 8/],
    ['a.glb', { 'a.glb': glb, 'game/game.json': MANIFEST.slice(0, -4) }, {}, /^import.broken_man/],
    ['a.glb', { 'a.glb': glb, 'game/models': 'in the way' }, {}, /^file.failed .*models\/a.json/],
  ])('%s: %#', async (name, files, choices, pattern) => {
    const pack = desk(files)
    const before = pack.all()
    const { code, message, hint } = await pack.run(name, choices).catch((error) => error)
    expect(`${code} ${message} ${hint}`).toMatch(pattern)
    expect(pack.all()).toEqual(before)
  })

  test('nor writes through a link that leaves the pack', async () => {
    const pack = desk({ 'a.glb': glb, 'elsewhere/keep': '' })
    symlinkSync(join(pack.root, 'elsewhere'), join(pack.dir, 'media'), 'junction')
    await expect(pack.run('a.glb')).rejects.toMatchObject({ code: 'file.outside' })
    expect(readdirSync(join(pack.root, 'elsewhere'))).toEqual(['keep'])
  })
})
