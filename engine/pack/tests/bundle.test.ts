import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { canonicalJson } from '../../base/json'
import { openBundle } from '../open-bundle'
import { atStart, bake, compile, manifest, withCommon } from './rig'

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')
const text = (bytes) => new TextDecoder().decode(bytes)
const PICTURE = Uint8Array.of(137, 80, 78, 71)
const MEDIUM = `media/${sha256(PICTURE)}.png`

const PACK = withCommon({
  'r.json': atStart(
    '{"stats": {"health": -0.0}, "action": "spawn", "arch": "arch.crab", "count": "1 + 1"}',
  ),
  'a.tour': 'wait 1\n',
  'actions.json': '{"version": 1, "sequences": [{"name": "a", "steps": [{"waitFrames": 1}]}]}',
  'media/Crab.PNG': PICTURE,
})

test('opening the files gives the very bundle that the compiler did, key order included', () => {
  const { bundle, files } = compile(PACK)
  expect(openBundle(files)).toEqual(bundle)
  expect(JSON.stringify(openBundle(files))).toBe(JSON.stringify(bundle))
})

test('content is canonical and sorted, and everything is named by its hash', () => {
  const { bundle, files } = compile(PACK)
  expect(bundle.documents.map(({ id }) => id)).toEqual([
    'arch.crab',
    'game.test',
    'rules.test',
    'stats.common',
  ])
  expect(text(files['content.json'])).toBe(canonicalJson(bundle.documents))
  expect(bundle.manifest.hashes['content.json']).toBe(sha256(files['content.json']))
  expect(bundle.hash).toBe(sha256(files['bundle.json']).slice(0, 12))
  expect(bundle.manifest.media).toEqual([{ path: 'media/Crab.PNG', file: MEDIUM, bytes: 4 }])
})

test.each([
  ['a tour', { 'a.tour': 'wait 2\n' }],
  [
    'a sequence',
    { 'actions.json': PACK['actions.json'].replace('"waitFrames": 1', '"waitFrames": 2') },
  ],
  ['a media file', { 'media/Crab.PNG': Uint8Array.of(1) }],
])('%s is in the hash, and not in content.json or the world stamp', (_, change) => {
  const [before, after] = [bake(PACK), bake({ ...PACK, ...change })]
  expect(after.hash).not.toBe(before.hash)
  expect(after.manifest.hashes['content.json']).toBe(before.manifest.hashes['content.json'])
  expect(after.manifest.worldStamp).toBe(before.manifest.worldStamp)
})

test('the world stamp is over the simulation, the kits, the generators and the seed', () => {
  const { worldStamp, kits, world } = bake({ 'game.json': manifest('"rootSeed": 7') }).manifest
  expect(worldStamp).toBe(
    sha256(canonicalJson({ sim: world.sim, kits, worldgen: [], biomes: [], rootSeed: 7 })),
  )
})

const swap = (from, to) => (bytes) => new TextEncoder().encode(text(bytes).replace(from, to))

test.each([
  ['content.json', swap('"base":20', '"base":99'), 'bundle.changed_content'],
  ['exprs.json', swap('1', '2'), 'bundle.changed_content'],
  ['sequences.json', swap('1', '2'), 'bundle.changed_content'],
  ['tours.json', () => undefined, 'bundle.missing_file'],
  [MEDIUM, () => Uint8Array.of(0), 'bundle.changed_media'],
  ['bundle.json', swap(/">=[\d.]+"/, '">=99.0.0"'), 'bundle.engine'],
  ['bundle.json', swap('"format":1', '"format":2'), 'bundle.format'],
  ['bundle.json', swap(/"file":"media/, '"file":"../media'), 'bundle.damaged'],
  ['bundle.json', swap('"kits"', '"kids"'), 'bundle.damaged'],
  ['bundle.json', (bytes) => bytes.slice(0, 40), 'bundle.damaged'],
])('a bundle with a bad %s is refused by name (%#)', (file, spoil, code) => {
  const { files } = compile(PACK)
  expect(() => openBundle({ ...files, [file]: spoil(files[file]) })).toThrow(
    expect.objectContaining({ code, file }),
  )
})

test('a bundle opens before its media are fetched', () => {
  const { files, bundle } = compile(PACK)
  const { [MEDIUM]: _, ...rest } = files
  expect(openBundle(rest).hash).toBe(bundle.hash)
})
