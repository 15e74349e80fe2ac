import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { installed } from '../installation'
import { folderWith, MANIFEST, next, studioPage } from '../rig'

const game = () => folderWith({ 'game.json': MANIFEST })
const draft = (text) => ({ 'a.json': { text, base: 'stamp' } })

describe('unsaved text', () => {
  async function windowOn(home, dir, text?) {
    const page = studioPage(home)
    const { drafts } = await page.host.packs.open(dir)
    if (text) await page.host.build.edit(1, draft(text))
    return { ...page, drafts }
  }

  test('comes back in each later window, until it is saved or discarded', async () => {
    const [home, dir] = [folderWith(), game()]
    await (await windowOn(home, dir, '\uFEFF[\r\n')).close()
    await (await windowOn(home, dir)).close()
    const third = await windowOn(home, dir)
    expect(third.drafts).toEqual(draft('\uFEFF[\r\n'))
    await third.host.build.edit(1, { 'a.json': null })
    await third.close()
    expect((await windowOn(home, dir)).drafts).toEqual({})
  })

  test('stays with its pack when another is opened', async () => {
    const dir = game()
    const { host } = await windowOn(folderWith(), dir, 'mine')
    expect((await host.packs.open(game())).drafts).toEqual({})
    expect((await host.packs.open(dir)).drafts).toEqual(draft('mine'))
  })

  test('of two windows is kept apart, and neither is lost', async () => {
    const [home, dir] = [folderWith(), game()]
    const first = await windowOn(home, dir, 'one')
    const second = await windowOn(home, dir, 'two')
    expect(second.drafts).toEqual({})
    await Promise.all([first.close(), second.close()])
    const { host, drafts } = await windowOn(home, dir)
    const [{ id }] = await host.history.versions('a.json')
    expect(new Set([drafts['a.json'].text, await host.history.read('a.json', id)])).toEqual(
      new Set(['one', 'two']),
    )
  })

  test('that cannot be kept is said to be at risk', async () => {
    const home = folderWith({ 'data/packs': 'a file in the way' })
    const { host } = await windowOn(home, game())
    const [why] = await Promise.all([next(host, 'draftsAtRisk'), host.build.edit(1, draft('x'))])
    expect(why).toMatch(/^Could not keep unsaved text in /)
  })
})

test('a folder that is no game is refused, and the open pack stays open', async () => {
  const { host } = studioPage()
  await expect(host.files.list()).rejects.toMatchObject({ code: 'host.no_pack' })
  expect(await host.language.highlights('game.json')).toBeUndefined()
  await host.packs.open(game())
  await expect(host.packs.open(folderWith())).rejects.toThrow('it has no game.json')
  expect(await host.files.list()).toEqual([{ path: 'game.json', type: 'file' }])
})

test('a path is taken as people paste it', async () => {
  const dir = game()
  const { host } = studioPage()
  for (const typed of [` "${dir}" `, `${dir}/`, join(dir, 'game.json')]) {
    expect((await host.packs.open(typed)).dir).toBe(dir)
  }
})

test('recent packs are newest first, less those that are gone or forgotten', async () => {
  const [a, b, c, d] = [game(), game(), game(), game()]
  const { host } = studioPage()
  for (const dir of [a, b, c, d, a]) await host.packs.open(dir)
  rmSync(join(b, 'game.json'))
  await host.packs.forget(c)
  expect((await host.packs.recent()).map(({ name }) => name)).toEqual([basename(a), basename(d)])
})

test('settings are shared by windows, and a damaged file is no obstacle', async () => {
  const home = folderWith({ 'data/settings.json': '{"form' })
  const [one, two] = [studioPage(home).host, studioPage(home).host]
  await Promise.all([one.settings.set('theme', 'light'), two.settings.set('layout', { a: [1] })])
  expect(await one.settings.all()).toEqual({ theme: 'light', layout: { a: [1] } })
})

test("a sample is copied once, and the copy is then the author's", async () => {
  const samples = folderWith({ 'tideline/game.json': MANIFEST })
  const { host } = studioPage(folderWith({ 'packs/Tideline/notes.txt': '' }), {
    ...installed,
    samples,
  })
  const { dir, name } = await host.packs.openSample('tideline')
  writeFileSync(join(dir, 'game.json'), 'edited')
  expect([name, (await host.packs.openSample('tideline')).dir]).toEqual(['Tideline 2', dir])
  expect(readFileSync(join(dir, 'game.json'), 'utf8')).toBe('edited')
  expect(readFileSync(join(samples, 'tideline/game.json'), 'utf8')).toBe(MANIFEST)
  await expect(host.packs.openSample('..')).rejects.toMatchObject({ code: 'host.no_sample' })
})

test('the folder picker is told of folders alone, and which are games', async () => {
  const dir = folderWith({ 'b10/game.json': '', 'b9/a.txt': '', '.hidden/a': '', 'file.txt': '' })
  const { folders } = await studioPage().host.folders.list(dir)
  expect(folders.map(({ name, isPack }) => [name, isPack])).toEqual([
    ['b9', false],
    ['b10', true],
  ])
})
