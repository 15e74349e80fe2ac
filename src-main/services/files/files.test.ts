import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith, MANIFEST, next, studioPage } from '../rig'
import { LocalHistory, VERSIONS_KEPT } from './local-history'

const listing = (...packs) => JSON.stringify({ ...JSON.parse(MANIFEST), packs })
const LIBRARY = '{"kind": "PackManifest", "id": "pack.lib"}'

/** Opens `game`, in a folder that also holds what the pack must not reach. */
async function opened(files = {}) {
  const around = folderWith({
    'game/game.json': MANIFEST,
    'private/secret.json': 'secret',
    ...files,
  })
  const { host } = studioPage()
  const dir = join(around, 'game')
  await host.packs.open(dir)
  return {
    host,
    files: host.files,
    dir,
    around,
    onDisk: (path) => readFileSync(join(dir, path), 'utf8'),
  }
}

const refused = (call, code) => expect(call).rejects.toMatchObject({ code })

describe('saving', () => {
  test('changes no byte of a file with a BOM and mixed line ends', async () => {
    const text = '\uFEFF// é\r\n[\n]\r'
    const { files, onDisk } = await opened({ 'game/a.json': text })
    const read = await files.read('a.json')
    expect(await files.write('a.json', read.text, read.stamp)).toBe(read.stamp)
    expect(onDisk('a.json')).toBe(text)
  })

  test('is refused over a change that the author has not seen', async () => {
    const { files, dir, onDisk } = await opened({ 'game/a.json': '[]' })
    const { stamp } = await files.read('a.json')
    writeFileSync(join(dir, 'a.json'), 'theirs')
    await refused(files.write('a.json', 'mine', stamp), 'file.changed')
    await refused(files.write('a.json', 'mine', null), 'file.exists')
    expect(onDisk('a.json')).toBe('theirs')
  })

  test('twice from the same start lets only the first through', async () => {
    const { files, onDisk } = await opened({ 'game/a.json': '[]' })
    const { stamp } = await files.read('a.json')
    const both = await Promise.allSettled(
      ['one', 'two'].map((text) => files.write('a.json', text, stamp)),
    )
    expect(both.map(({ status }) => status)).toEqual(['fulfilled', 'rejected'])
    expect(onDisk('a.json')).toBe('one')
  })

  test('goes through a link that stays inside, and keeps the link', async () => {
    const { files, dir, onDisk } = await opened({ 'game/real.txt': 'old' })
    symlinkSync('real.txt', join(dir, 'link.txt'))
    await files.write('link.txt', 'new', (await files.read('link.txt')).stamp)
    expect(onDisk('real.txt')).toBe('new')
  })
})

test('a file that is not UTF-8 is not opened as text', async () => {
  const { files } = await opened({ 'game/a.json': Buffer.from('"café"', 'latin1') })
  await refused(files.read('a.json'), 'file.not_text')
  expect(await files.readBytes('a.json')).toEqual(new Uint8Array(Buffer.from('"café"', 'latin1')))
})

describe('confinement', () => {
  test.each([
    '../private/secret.json',
    '../game-two/a.json',
    'a/../../private/secret.json',
    'linked-file.json',
    'linked-folder/secret.json',
    'linked-folder/new/new.json',
    'dangling.json',
    '.git/hooks/pre-commit',
    '.',
  ])('%s is refused', async (path) => {
    const { files, dir, around } = await opened({ 'game-two/a.json': '[]' })
    symlinkSync('../private/secret.json', join(dir, 'linked-file.json'))
    symlinkSync('../private', join(dir, 'linked-folder'))
    symlinkSync('../private/new', join(dir, 'dangling.json'))
    await refused(files.read(path), 'file.outside')
    await refused(files.readBytes(path), 'file.outside')
    await refused(files.write(path, 'x', null), 'file.outside')
    await refused(files.copy(path, 'copy.json'), 'file.outside')
    expect(existsSync(join(around, 'private/new'))).toBe(false)
    expect(await files.list()).toEqual([{ path: 'game.json', type: 'file' }])
  })

  test('no change reaches outside, by either of its paths', async () => {
    const { files, around } = await opened()
    const secret = '../private/secret.json'
    await refused(files.read(join(around, 'private/secret.json')), 'file.outside')
    await refused(files.rename(secret, 'mine.json'), 'file.outside')
    await refused(files.rename('game.json', '../game.json'), 'file.outside')
    await refused(files.copy('game.json', '../game.json'), 'file.outside')
    await refused(files.createFolder('../more'), 'file.outside')
    await refused(files.remove(secret), 'file.outside')
  })

  test('deleting a link leaves what it leads to', async () => {
    const { files, dir, around } = await opened()
    symlinkSync('../private', join(dir, 'link'))
    await files.remove('link')
    expect(readFileSync(join(around, 'private/secret.json'), 'utf8')).toBe('secret')
  })

  test('a library pack is inside, and a listed folder that is none is not', async () => {
    const { files } = await opened({
      'game/game.json': listing('../lib/', '../private'),
      'lib/pack.json': LIBRARY,
    })
    expect((await files.list()).map(({ path }) => path)).toEqual(['../lib/pack.json', 'game.json'])
    expect((await files.read('../lib/pack.json')).text).toBe(LIBRARY)
    await refused(files.read('../private/secret.json'), 'file.outside')
  })
})

test('the list leaves out dot names, exports and links that loop', async () => {
  const { files, dir } = await opened({
    'game/.git/config': '',
    'game/node_modules/a.json': '',
    'game/web/index.html': '',
    'game/web/release.json': '',
    'game/rules/a.json': '[]',
  })
  symlinkSync('..', join(dir, 'rules/up'))
  expect((await files.list()).map(({ path }) => path)).toEqual([
    'game.json',
    'rules',
    'rules/a.json',
  ])
})

test('rename and copy replace nothing', async () => {
  const { files, onDisk } = await opened({ 'game/a.txt': 'a', 'game/b.txt': 'b' })
  await refused(files.rename('a.txt', 'b.txt'), 'file.exists')
  await refused(files.copy('a.txt', 'b.txt'), 'file.exists')
  await files.rename('a.txt', 'deep/c.txt')
  expect([onDisk('b.txt'), onDisk('deep/c.txt')]).toEqual(['b', 'a'])
})

test('a deleted folder comes back from the bin, but not over a new one', async () => {
  const { files, dir, onDisk } = await opened({ 'game/notes/a.txt': 'a' })
  const ticket = await files.remove('notes')
  expect(existsSync(join(dir, 'notes'))).toBe(false)
  await files.createFolder('notes')
  await refused(files.restore(ticket), 'file.exists')
  await files.remove('notes')
  await files.restore(ticket)
  expect(onDisk('notes/a.txt')).toBe('a')
})

test("another program's change is reported, in a library that is listed but not yet saved too", async () => {
  const { host, dir, around } = await opened({ 'lib/pack.json': LIBRARY })
  await host.build.edit(1, { 'game.json': { text: listing('../lib'), base: null } })
  const heard = ['a.json', '../lib/b.json'].map((path) =>
    next(host, 'filesChanged', (paths) => paths.includes(path)),
  )
  writeFileSync(join(dir, 'a.json'), '[]')
  writeFileSync(join(around, 'lib/b.json'), '[]')
  expect((await Promise.all(heard)).flat()).toEqual(
    expect.arrayContaining(['a.json', '../lib/b.json']),
  )
})

describe('the local history', () => {
  const textsOf = async (history, path) =>
    Promise.all((await history.versions(path)).map(({ id }) => history.read(path, id)))

  test('has each save, what another program wrote before one, and follows a rename', async () => {
    const { host, files, dir } = await opened({ 'game/a/a.txt': 'first' })
    const save = async (text) => files.write('a/a.txt', text, (await files.read('a/a.txt')).stamp)
    await save('second')
    await save('third')
    writeFileSync(join(dir, 'a/a.txt'), 'theirs')
    await save('mine')
    await files.rename('a', 'b')
    expect(await textsOf(host.history, 'b/a.txt')).toEqual([
      'mine',
      'theirs',
      'third',
      'second',
      'first',
    ])
    await refused(host.history.read('b/a.txt', '../../../recent.json'), 'file.no_version')
  })

  test('keeps the newest versions, whatever the clock says', async () => {
    const history = new LocalHistory(folderWith())
    for (let n = 0; n <= VERSIONS_KEPT; n++) await history.keep('a', String(n), 1000 - n)
    const texts = await textsOf(history, 'a')
    expect([texts.length, texts[0], texts.at(-1)]).toEqual([
      VERSIONS_KEPT,
      String(VERSIONS_KEPT),
      '1',
    ])
  })
})
