import { createHash } from 'node:crypto'
import fs from 'node:fs/promises'
import { join, relative } from 'node:path'
import { runInNewContext } from 'node:vm'
import { unzipSync } from 'fflate'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { makePng } from '#kits/media/rig'
import { createCompiler } from '../pack/create-compiler'
import { readPack } from '../pack/read-pack'
import { folderWith, MANIFEST } from '../rig'
import { pageOf } from './page'
import { PIECE_BYTES, WebBuild } from './web-build'
import { writeExport } from './write-export'
import { ITCH_LIMITS, zipOf } from './zip'

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
})

const licence = (name) => ({ name, version: '1.0.0', licence: 'MIT', text: `Terms of ${name}` })
const part = (name, imports: string[] = [], licences = []) => ({
  code: `exports.name="${name}";exports.shared=[${imports.map((file) => `require("./${file}")`).join()}]`,
  imports,
  licences,
})
const NAMES = ['loader', 'core', 'kit.core', 'kit.brain_fsm', 'kit.melee', 'profile.lit_ortho3d']
const PLAYER = {
  parts: Object.fromEntries(NAMES.map((name) => [name, `${name}.js`])),
  chunks: {
    ...Object.fromEntries(NAMES.map((name) => [`${name}.js`, part(name, ['shared.js'])])),
    'profile.lit_ortho3d.js': part('profile', [], [licence('three')]),
    'shared.js': part('shared', [], [licence('hashes')]),
  },
}

function buildOf(name = 'Game', files = {}) {
  const manifest = JSON.stringify({ ...JSON.parse(MANIFEST), name })
  return new WebBuild(createCompiler().compile({ 'game.json': manifest, ...files }).files, PLAYER)
}

async function contentsOf(dir) {
  const entries = await fs.readdir(dir, { recursive: true, withFileTypes: true })
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
  const read = async (file) => [
    relative(dir, file).replaceAll('\\', '/'),
    await fs.readFile(file, 'utf8'),
  ]
  return Object.fromEntries(await Promise.all(files.map(read)))
}

const textOf = (bytes) => Buffer.from(bytes).toString()

test("the player holds the game's kits, what they share once, and no more", () => {
  const page = {}
  runInNewContext(buildOf().player.script, page)
  const [first, second, ...others] = page.gamewrightPlayer.parts
  expect([first.name, second.name, others.length]).toEqual(['kit.brain_fsm', 'kit.core', 0])
  expect(first.shared[0]).toBe(second.shared[0])
  expect(buildOf().player.script).not.toMatch(/melee|profile/)
})

test('the list of released files has the hash of each other file, and the licences', () => {
  const files = buildOf().asFolder()
  const release = JSON.parse(textOf(files.get('release.json')))
  const others = [...files].filter(([path]) => path !== 'release.json')
  expect(release.files).toEqual(
    others.map(([path, data]) => ({
      path,
      bytes: data.length,
      sha256: createHash('sha256').update(data).digest('hex'),
    })),
  )
  expect(release.licences).toEqual([{ name: 'hashes', version: '1.0.0', licence: 'MIT' }])
  expect(textOf(files.get('LICENSES.txt'))).toContain('Terms of hashes')
})

test('the same pack gives the same bytes, on any day and in any time zone', () => {
  const forms = (zone) => {
    vi.stubEnv('TZ', zone)
    const build = buildOf()
    return [zipOf(build.asFolder()), build.asSingleFile()]
  }
  const here = forms('Pacific/Auckland')
  vi.spyOn(Date, 'now').mockReturnValue(2e12)
  expect(forms('America/Anchorage')).toEqual(here)
})

test('a zip holds the folder, with the page at its root', () => {
  const files = buildOf().asFolder()
  const unzipped = unzipSync(zipOf(files))
  expect(Object.keys(unzipped)).toEqual([...files.keys()])
  expect(textOf(unzipped['index.html'])).toBe(textOf(files.get('index.html')))
})

test('a zip with more files than itch.io takes is refused', () => {
  const files = Array.from({ length: ITCH_LIMITS.files + 1 }, (_, n) => [`${n}`, new Uint8Array()])
  expect(() => zipOf(new Map(files))).toThrow('1,001 files, and itch.io takes 1,000 at most')
})

test('a large file travels in pieces that join to its bytes', () => {
  const media = Buffer.alloc(PIECE_BYTES + 5, 'tide')
  const files = buildOf('Game', { 'media/big.wav': media }).asFolder()
  const cargo = JSON.parse(/id="cargo">(.*?)<\/script>/.exec(textOf(files.get('index.html')))[1])
  const pieces = cargo.files
    .find(({ path }) => path.startsWith('media/'))
    .pieces.map((path) => files.get(path))
  expect(pieces.map(({ length }) => length)).toEqual([PIECE_BYTES, 5])
  expect(Buffer.concat(pieces).equals(media)).toBe(true)
})

test("neither an author's words nor the player's code can end an element of the page", () => {
  const words = `</script></title><b a="$&"><!--`
  const code = `globalThis.said=${JSON.stringify(words)}`
  const page = pageOf({ title: words, cargo: { files: [{ path: words }] }, scripts: [code] })
  const [cargo, script] = [...page.matchAll(/<script[^>]*>(.*?)<\/script/g)].map(
    (found) => found[1],
  )
  expect(JSON.parse(cargo).files[0].path).toBe(words)
  expect(runInNewContext(script)).toBe(words)
  expect(page).toContain(
    '<title>&#60;/script&#62;&#60;/title&#62;&#60;b a=&#34;$&#38;&#34;&#62;&#60;!--</title>',
  )
  expect(page).not.toContain('<!--')
})

describe('the destination', () => {
  const write = (out, name?, form = 'folder') => writeExport(buildOf(name), { out, form })

  test('has an earlier export replaced whole', async () => {
    const [again, fresh] = [folderWith(), folderWith()]
    await write(join(again, 'web'), 'One')
    await fs.writeFile(join(again, 'web/.DS_Store'), '')
    const { files } = await write(join(again, 'web'), 'Two')
    await write(join(fresh, 'web'), 'Two')
    expect(await contentsOf(again)).toEqual(await contentsOf(fresh))
    expect(files).toHaveLength(Object.keys(await contentsOf(again)).length)
  })

  test.each(['writeFile', 'rename'])(
    'keeps the earlier export if a second %s fails',
    async (call) => {
      const dir = folderWith()
      await write(join(dir, 'web'), 'One')
      const before = await contentsOf(dir)
      const full = Object.assign(new Error(), { code: 'ENOSPC', errno: -28 })
      const real = fs[call]
      vi.spyOn(fs, call).mockImplementationOnce(real).mockRejectedValueOnce(full)
      await expect(write(join(dir, 'web'), 'Two')).rejects.toThrow('the disk is full')
      expect(await contentsOf(dir)).toEqual(before)
    },
  )

  test.each([
    ['folder', { 'out/notes.txt': 'mine' }],
    [
      'folder',
      { 'out/index.html': 'mine', 'out/release.json': '{"files": [{"path": "index.html"}]}' },
    ],
    ['folder', { out: 'mine' }],
    ['zip', { out: 'mine' }],
    ['single-file', { out: '<!doctype html>' }],
    ['single-file', { 'out/a': 'mine' }],
  ])('of a %s is left alone when it is %o', async (form, files) => {
    const dir = folderWith(files)
    await expect(write(join(dir, 'out'), 'Game', form)).rejects.toMatchObject({
      code: 'export.occupied',
    })
    expect(await contentsOf(dir)).toEqual(files)
  })

  test('is left alone if the author has added a file to an export', async () => {
    const out = folderWith()
    await write(out)
    await fs.writeFile(join(out, 'CNAME'), 'mine')
    await expect(write(out)).rejects.toThrow('holds CNAME, which is no part of the export')
  })

  test.each(['zip', 'single-file'])('of a %s may be an earlier one', async (form) => {
    const out = join(folderWith(), 'out')
    await write(out, 'One', form)
    const first = await fs.readFile(out)
    await write(out, 'Two', form)
    expect((await fs.readFile(out)).equals(first)).toBe(false)
  })

  test('may be inside the pack, and is then no part of it', async () => {
    const dir = folderWith({ 'game.json': MANIFEST })
    await write(join(dir, 'web'))
    expect(Object.keys(await readPack(dir))).toEqual(['game.json'])
  })
})

test("the page's icon is the manifest's, in a folder and in a single file", () => {
  const png = makePng(2, 2, () => [9, 99, 199, 255])
  const manifest = JSON.stringify({ ...JSON.parse(MANIFEST), icon: 'media/my icon.png' })
  const build = buildOf('Game', { 'game.json': manifest, 'media/my icon.png': png })
  const iconIn = (page) => /rel="icon" href="(.*?)"/.exec(Buffer.from(page).toString())[1]
  const folder = build.asFolder()
  expect(folder.get(iconIn(folder.get('index.html')))).toEqual(png)
  expect(iconIn(build.asSingleFile())).toContain(Buffer.from(png).toString('base64'))
})
