import { describe, expect, test } from 'vitest'
import { createLanguage } from '#engine/language/index'
import { compile, expectMarked, manifest } from '#engine/pack/tests/rig'
import { makeGlb } from '../gltf/rig'
import { boot, play } from '../rig'
import { vetRecording } from './read/recording'
import { makePng, makeWav } from './rig'
import { lookingAt, said } from './view/rig'

const PNG = makePng(2, 2, () => [1, 2, 3, 255])
const picture = (file) => ({ kind: 'Picture', id: 'pic.a', file })
const recording = (file) => ({
  kind: 'Sound',
  id: 'snd.a',
  builder: 'sound.file',
  params: { file },
})
const bytes = (...parts) =>
  Uint8Array.from(parts.flatMap((part) => [...Buffer.from(part, 'latin1')]))
const patched = (from, at, ...values) => Uint8Array.from(from).map((b, i) => values[i - at] ?? b)

describe('a path', () => {
  const pack = (file) => ({
    'game.json': manifest('"kits": ["kit.media"]'),
    'media/Crab.png': '',
    'media/crab.jpg': '',
    'media/crab.wav': '',
    'a.json': `{"kind": "Picture", "id": "pic.a", "file": ${file}}`,
  })

  test.each([
    ['media/gull.png', /media.missing: .*"media\/gull.png"/],
    ['Crab.png', /media.missing: .*Did you mean "media\/Crab.png"/],
    ['media\\Crab.png', /media.missing: .*Did you mean "media\/Crab.png"/],
    ['media/crab.PNG', /media.letter_case: "media\/crab.PNG" is spelled "media\/Crab.png"/],
    ['media/crab.jpg', /media.unsupported: "media\/crab.jpg" is not a PNG file/],
    ['media/../../Crab.png', /media.outside: "media\/..\/..\/Crab.png"/],
    ['C:\\art\\Crab.png', /media.outside/],
    ['/art/Crab.png', /media.outside/],
    ['media/Crab.png', /media.damaged: "media\/Crab.png" is damaged: it is empty/],
  ])('%s is one error, where it is written', (path, pattern) => {
    expectMarked(pack(`⟦${JSON.stringify(path)}⟧`), pattern)
  })

  test('completes among the files of its kind', () => {
    const files = pack('""')
    const offered = createLanguage(compile(files)).completions('a.json', {
      line: 1,
      column: files['a.json'].length - 1,
    })
    expect(offered.map(({ label }) => label)).toEqual(['media/Crab.png'])
  })
})

test.each([
  [PNG.slice(0, 50), /^media.damaged "media\/a.png".*cut short or changed/],
  [patched(PNG, 45, 0x55, 0x55), /^media.damaged "media\/a.png".*cut short or changed/],
  [patched(PNG, 16, 0, 1, 0, 0), /^media.too_large "media\/a.png" is 65536 × 2/],
  [patched(PNG, 24, 1, 0, 0, 0, 1), /^media.unsupported .*interlacing off/],
  [bytes('\xff\xd8\xff\xe0'), /^media.unsupported "media\/a.png" is a JPEG/],
  ['version https://git-lfs.github.com/spec/v1', /^media.damaged .*git lfs pull/],
  [{ unread: 'too large' }, /^media.too_large "media\/a.png" is over the limit of 64 MiB/],
])('a bad picture is one error that names it: %#', (content, pattern) => {
  const found = said([picture('media/a.png')], { 'media/a.png': content })
  expect(found).toEqual([expect.stringMatching(pattern)])
})

test('a font must be one, and whole', () => {
  const woff = bytes('wOF2\0\x01\0\0\0\0\0\x10....')
  const check = (file) =>
    said([{ kind: 'Font', id: 'font.a', file: 'media/a.otf' }], { 'media/a.otf': file })
  expect(check(woff)).toEqual([])
  expect(check(woff.slice(0, -1))).toEqual([expect.stringMatching(/a.otf" is damaged: it is cut/)])
  expect(check(bytes('OTTO\0\x02......'))).toEqual([expect.stringMatching(/cut short/)])
  expect(check(PNG)).toEqual([expect.stringMatching(/not a font/)])
})

describe('a recording', () => {
  const page = (flags, samples, body) =>
    bytes('OggS\0', [flags, samples & 255, samples >> 8], Buffer.alloc(18), [1, body.length], body)
  const ogg = (head) => bytes(page(2, 0, bytes(head)), page(4, 24_000, bytes('....')))
  const VORBIS = ogg('\x01vorbis\0\0\0\0\x01\x40\x1f\0\0')
  const frame = bytes('\xff\xfb\x94\0', Buffer.alloc(380))
  const MP3 = bytes('ID3\x04\0\0\0\0\0\x02..', frame, frame, frame)

  test.each([
    [makeWav(), 0.25],
    [patched(makeWav(), 40, 255, 255, 255, 255), 0.25],
    [VORBIS, 3],
    [ogg('OpusHead'), 0.5],
    [MP3, 0.072],
  ])('is measured: %#', (file, seconds) => {
    expect(vetRecording('a', file)).toBeCloseTo(seconds, 4)
  })

  test.each([
    [makeWav().slice(0, 900), /^media.damaged "media\/a.ogg".*cut short/],
    [makeWav({ seconds: 0 }), /^media.damaged .*no sound/],
    [patched(makeWav(), 20, 2), /^media.unsupported .*compressed WAV/],
    [patched(makeWav(), 34, 64), /^media.unsupported .*64-bit/],
    [VORBIS.slice(0, -2), /^media.damaged .*cut short/],
    [ogg('\x7fFLAC'), /^media.unsupported .*neither Vorbis nor Opus/],
    [MP3.slice(0, -9), /^media.damaged .*cut short/],
    [PNG, /^media.damaged .*not a WAV, an Ogg or an MP3/],
  ])('is refused: %#', (file, pattern) => {
    const found = said([recording('media/a.ogg')], { 'media/a.ogg': file })
    expect(found).toEqual([expect.stringMatching(pattern)])
  })
})

describe('a file is loaded', async () => {
  const post = (scale = 1) => ({
    kind: 'Model',
    id: 'model.a',
    builder: 'mesh.gltf',
    params: { file: 'media/a.glb', scale },
  })
  const [small, large] = [await makeGlb(), await makeGlb({ unit: 2 })]
  const files = { 'media/a.glb': small, 'media/b.png': PNG }
  const meshIn = (look) => look.mesh('model.a')

  test('when it is first needed, and once', async () => {
    const game = lookingAt([post()], files)
    expect(game.fetched).toEqual([])
    expect(meshIn(game.look()).heightM).toBe(0)
    const mesh = await game.whole(meshIn)
    game.edit([post(), picture('media/b.png')], files)
    expect(meshIn(game.look())).toBe(mesh)
    game.edit([post(3)], files)
    expect((await game.whole(meshIn)).heightM).toBeCloseTo(6)
    expect(game.fetched).toEqual([expect.stringMatching(/^media\/[0-9a-f]{64}\.glb$/)])
  })

  test('again when it changes, and the old one shows meanwhile', async () => {
    const game = lookingAt([post()], files)
    await game.whole(meshIn)
    game.edit([post()], { 'media/a.glb': large })
    expect(meshIn(game.look()).heightM).toBeCloseTo(2)
    expect((await game.whole(meshIn)).heightM).toBeCloseTo(4)
  })

  test('only if it is the one that was baked', async () => {
    const game = lookingAt([post()], files)
    game.served[Object.keys(game.served).find((file) => file.endsWith('.glb'))] = large
    await expect(game.whole(meshIn)).rejects.toMatchObject({
      code: 'bundle.changed_media',
      message: expect.stringContaining('model.a could not be loaded from media/a.glb.'),
    })
  })

  test('and is never state', () => {
    const hashWith = (kits, documents, media) =>
      play(boot(documents, { manifest: { kits }, files: media }), 5).hash()
    expect(hashWith(['kit.gltf', 'kit.media'], [post()], files)).toBe(hashWith([], [], {}))
  })
})
