import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openBundle } from '#engine/pack/open-bundle'
import { folderWith, MANIFEST, next, studioPage } from '../rig'

const stats = (value) =>
  JSON.stringify({ kind: 'Stats', id: 'stats.a', vars: [{ id: 'n', default: value }] })
const draft = (text) => ({ 'a.json': { text, base: null } })
const valueIn = ({ files }) =>
  openBundle(files).documents.find(({ id }) => id === 'stats.a').vars[0].default
const errorsIn = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error')

async function built(files = {}) {
  const dir = folderWith({ 'game.json': MANIFEST, 'a.json': stats(1), ...files })
  const page = studioPage()
  const baked = next(page.host, 'baked')
  await page.host.packs.open(dir)
  return { ...page, dir, baked: await baked }
}

test('unsaved text is baked in place of the file, until it is given up', async () => {
  const { host, baked } = await built()
  const bakedAfter = async (revision, drafts) =>
    (await Promise.all([next(host, 'baked'), host.build.edit(revision, drafts)]))[0]
  const edited = await bakedAfter(1, draft(stats(2)))
  const reverted = await bakedAfter(2, { 'a.json': null })
  expect([baked, edited, reverted].map((each) => [each.revision, valueIn(each)])).toEqual([
    [0, 1],
    [1, 2],
    [2, 1],
  ])
})

test('a change on disk is baked', async () => {
  const { host, dir } = await built()
  const baked = next(host, 'baked')
  writeFileSync(join(dir, 'a.json'), stats(7))
  expect(valueIn(await baked)).toBe(7)
})

test('a save never shows the text from before it', async () => {
  const { host } = await built()
  const { stamp } = await host.files.read('a.json')
  await Promise.all([next(host, 'baked'), host.build.edit(1, draft(stats(2)))])
  const seen = new Set()
  host.on('baked', (baked) => seen.add(valueIn(baked)))
  await host.files.write('a.json', stats(2), stamp)
  await Promise.all([
    next(host, 'baked', ({ revision }) => revision === 2),
    host.build.edit(2, { 'a.json': null }),
  ])
  expect([...seen]).toEqual([2])
})

test('of a burst of edits only the last is answered, and so is only the last query', async () => {
  const { host } = await built()
  const revisions = []
  host.on('checked', ({ revision }) => revisions.push(revision))
  const answers = await Promise.all(
    [1, 2, 3].map((n) => {
      void host.build.edit(n, draft(stats(n)))
      return host.language.textOf('a.json')
    }),
  )
  expect(answers).toEqual([undefined, undefined, stats(3)])
  expect(revisions).toEqual([3])
})

test('a pack with broken files opens, and each is reported', async () => {
  const dir = folderWith({
    'game.json': '{"kind": ',
    'a.json': '[{,',
    'b.json': Buffer.from([0xff, 0x00, 0xe9]),
  })
  const { host } = studioPage()
  const [checked] = await Promise.all([next(host, 'checked'), host.packs.open(dir)])
  expect(new Set(errorsIn(checked).map(({ file }) => file))).toEqual(
    new Set(['game.json', 'a.json', 'b.json']),
  )
  expect((await host.files.read('game.json')).text).toBe('{"kind": ')
})

test('a library that only the unsaved manifest lists is read', async () => {
  const { host } = await built({
    '.libs/one/pack.json': '{"kind": "PackManifest", "id": "pack.one"}',
    '.libs/one/b.json': '{"kind": "Tuning", "id": "tune.b"}',
  })
  const text = JSON.stringify({ ...JSON.parse(MANIFEST), packs: ['.libs/one'] })
  const [baked] = await Promise.all([
    next(host, 'baked'),
    host.build.edit(1, { 'game.json': { text, base: null } }),
  ])
  expect(openBundle(baked.files).documents.map(({ id }) => id)).toContain('tune.b')
})

test.each(['at rest', 'in a build'])(
  'a worker that dies %s is replaced by one that has the unsaved text',
  async (when) => {
    const { host, workers } = await built()
    await Promise.all([next(host, 'baked'), host.build.edit(1, draft(stats(5)))])
    const after = Promise.all([next(host, 'buildFailed'), next(host, 'baked')])
    if (when === 'at rest') await workers[0].terminate()
    else {
      workers[0].postMessage = () => void workers[0].terminate()
      await host.build.edit(2, {})
    }
    const [why, baked] = await after
    expect([why, valueIn(baked), workers.length]).toEqual(['Its worker ended with status 1.', 5, 2])
  },
)

test('a worker that hangs is replaced', async () => {
  const { host, workers } = await built()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const after = Promise.all([next(host, 'buildFailed'), next(host, 'baked')])
  workers[0].postMessage = () => queueMicrotask(() => vi.advanceTimersByTime(60_000))
  await host.build.edit(1, draft(stats(5)))
  const [why, baked] = await after
  expect([why, valueIn(baked), workers.length]).toEqual([
    'Its worker gave no answer in 60 s.',
    5,
    2,
  ])
})

test('export is refused while the text is broken, with the place', async () => {
  const { host } = await built()
  await host.build.edit(1, draft('\n{'))
  await expect(host.exports.write({ out: '../web', form: 'folder' })).rejects.toMatchObject({
    code: 'host.broken_pack',
    message: expect.stringContaining('a.json, line 2'),
  })
})

test('a large pack is checked at each edit, and its last good bundle is sent at a pause', async () => {
  const { host } = await built({ 'large.json': `[] // ${'-'.repeat(600_000)}` })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const baked = next(host, 'baked')
  for (const [index, text] of [stats(2), stats(3), '{'].entries()) {
    await Promise.all([next(host, 'checked'), host.build.edit(index + 1, draft(text))])
  }
  vi.runOnlyPendingTimers()
  expect([(await baked).revision, valueIn(await baked)]).toEqual([2, 3])
})

test('a manifest that is deleted is a problem like any other', async () => {
  const { host } = await built()
  const [checked] = await Promise.all([next(host, 'checked'), host.files.remove('game.json')])
  expect(errorsIn(checked).map(({ code }) => code)).toEqual(['manifest.missing'])
})
