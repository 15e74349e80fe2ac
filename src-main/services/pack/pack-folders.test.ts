import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { manifest } from '#engine/pack/tests/rig'
import { bundleFolder, readBundle, writeBundle } from './bundles'
import { createCompiler } from './create-compiler'
import { createPack } from './create-pack'
import { readPack } from './read-pack'

const scratch = fs.mkdtempSync(join(tmpdir(), 'мои игры '))
afterAll(() => fs.rmSync(scratch, { recursive: true }))

function folder(files = {}, links = {}) {
  const dir = fs.mkdtempSync(join(scratch, 'pack '))
  const at = (path) => (
    fs.mkdirSync(dirname(join(dir, path)), { recursive: true }),
    join(dir, path)
  )
  for (const [path, text] of Object.entries(files)) fs.writeFileSync(at(path), text)
  for (const [path, target] of Object.entries(links)) fs.symlinkSync(target, at(path))
  return dir
}

const compiled = async (dir) => createCompiler().compile(await readPack(dir))
const pathsIn = async (...args) => Object.keys(await readPack(...args)).sort()
const failure = (code) => expect.objectContaining({ code })
const LIBRARY = '{"kind": "PackManifest", "id": "pack.a"}'

describe('reading a pack', () => {
  test('skips what is no part of it', async () => {
    const skipped = [
      '.git/a.json',
      'a/.b.json',
      'node_modules/a.json',
      'notes.txt',
      'web/index.html',
      'web/release.json',
      'web/a/b.json',
      'old/bundle.json',
      'old/content.json',
    ]
    const kept = ['a b/é.json', 'a.tour', 'game.json', 'media/a.json', 'media/b/c.png']
    const dir = folder(Object.fromEntries([...skipped, ...kept].map((path) => [path, manifest()])))
    expect(await pathsIn(dir)).toEqual(kept)
  })

  test('reads each file once, however links go round', async () => {
    const links = {
      'a/up': '..',
      'a/above': '../..',
      self: 'self',
      'twin.json': 'a/b.json',
      shown: '.hidden',
      gone: 'nowhere',
    }
    const dir = folder({ 'game.json': manifest(), 'a/b.json': '[]', '.hidden/c.json': '[]' }, links)
    expect(await pathsIn(dir)).toEqual(['a/b.json', 'game.json', 'shown/c.json'])
  })

  test('reads nothing through a link that leads outside, and says so', async () => {
    const outside = folder({ 'secret.json': '{"kind": "Item", "id": "item.secret"}' })
    const dir = folder(
      { 'game.json': manifest() },
      { out: outside, 'media/a.png': join(outside, 'secret.json') },
    )
    const { diagnostics, bundle } = await compiled(dir)
    expect(diagnostics.map(({ code, file }) => `${code} ${file}`)).toEqual([
      'source.outside media/a.png',
      'source.outside out',
    ])
    expect([bundle.documents.length, bundle.manifest.media]).toEqual([1, []])
  })

  test('names a file that is a link to nothing, or too large, and reads the rest', async () => {
    const dir = folder(
      { 'game.json': manifest(), 'big.json': '', 'z.json': '{' },
      { 'a.json': 'nowhere.json' },
    )
    fs.truncateSync(join(dir, 'big.json'), 3e9)
    expect((await compiled(dir)).diagnostics.map(({ code }) => code)).toEqual([
      'source.unreadable',
      'limit.file_size',
      'json.syntax',
    ])
  })

  test('reads the libraries that are listed, beside, inside or around the game', async () => {
    const game = manifest('"packs": ["../beside", "inside", "..", "../plain"]')
    const files = {
      'pack.json': LIBRARY,
      'beside/pack.json': LIBRARY,
      'mine/inside/pack.json': LIBRARY,
      'mine/game.json': game,
    }
    const dir = join(folder(files), 'mine')
    expect(await pathsIn(dir)).toEqual([
      '../beside/pack.json',
      '../pack.json',
      'game.json',
      'inside/pack.json',
    ])
    expect(await pathsIn(dir, manifest())).toEqual(['game.json', 'inside/pack.json'])
  })

  test('does not read a listed folder that is no library', async () => {
    const dir = folder({
      'mine/game.json': manifest('"packs": ["../private"]'),
      'private/a.json': '[]',
    })
    expect(await pathsIn(join(dir, 'mine'))).toEqual(['game.json'])
  })

  test('refuses a folder that is no pack', async () => {
    await expect(readPack(folder({ 'a.json': '[]' }))).rejects.toEqual(failure('manifest.missing'))
    await expect(readPack(join(scratch, 'gone'))).rejects.toEqual(failure('file.failed'))
  })
})

describe('a bundle on disk', () => {
  async function written() {
    const dir = folder({ 'game.json': manifest(), 'media/a.png': 'picture' })
    const compilation = await compiled(dir)
    await Promise.all([writeBundle(dir, compilation), writeBundle(dir, compilation)])
    return { dir, compilation, out: bundleFolder(dir, compilation.bundle.hash) }
  }

  test('reads back as it was baked, though two wrote it at once, and is no part of the pack', async () => {
    const { dir, compilation, out } = await written()
    expect((await readBundle(out)).bundle).toEqual(compilation.bundle)
    expect((await compiled(dir)).bundle.hash).toBe(compilation.bundle.hash)
  })

  test('is refused when damaged, and mended by the next bake', async () => {
    const { dir, compilation, out } = await written()
    const medium = join(out, compilation.bundle.manifest.media[0].file)
    fs.writeFileSync(medium, 'changed')
    await expect(readBundle(out)).rejects.toEqual(failure('bundle.changed_media'))
    fs.rmSync(medium)
    await expect(readBundle(out)).rejects.toEqual(failure('bundle.missing_file'))
    await writeBundle(dir, compilation)
    expect((await readBundle(out)).bundle.hash).toBe(compilation.bundle.hash)
  })
})

describe('a new pack', () => {
  test('is named for its folder, has an id of its own, and takes the answers', async () => {
    const [first, second] = [
      join(folder(), 'a', 'Ruche "d\'été"'),
      join(folder(), 'Ruche "d\'été"'),
    ]
    await Promise.all([
      createPack(first, 'tpl.logic', { bees: 7 }),
      createPack(second, 'tpl.logic'),
    ])
    const [made, other] = [await compiled(first), await compiled(second)]
    expect(made.diagnostics).toEqual([])
    expect(made.bundle.manifest.game).toMatch(/^game\.ruche_dete_[0-9a-f]{8}$/)
    expect(made.bundle.manifest.game).not.toBe(other.bundle.manifest.game)
    expect(made.documents.get(made.bundle.manifest.game).name).toBe('Ruche "d\'été"')
    expect(made.names.in('knob').get('bees').holder.value).toBe(7)
    expect(made.sourceMap.texts['game.json']).toMatch(/^\/\/ Bees/)
  })

  test('ignores its builds, and points an editor at schemas that are there', async () => {
    const dir = folder({ '.git/HEAD': '' })
    await createPack(dir, 'tpl.logic')
    expect(fs.readFileSync(join(dir, '.gitignore'), 'utf8')).toContain('.gamewright/')
    const settings = JSON.parse(fs.readFileSync(join(dir, '.vscode/settings.json'), 'utf8'))
    expect(settings['json.schemas'].map(({ url }) => fs.existsSync(join(dir, url)))).toEqual([
      true,
      true,
    ])
  })

  test.each([
    ['pack.not_empty', 'tpl.logic', {}],
    ['template.unknown', 'logic', {}],
    ['template.answer', 'tpl.logic', { bees: 1000 }],
    ['template.answer', 'tpl.logic', { wasps: 1 }],
  ])('is refused with %s, and nothing is touched', async (code, template, answers) => {
    const dir = folder({ 'game.json': 'mine' })
    await expect(createPack(dir, template, answers)).rejects.toEqual(failure(code))
    expect(fs.readdirSync(dir)).toEqual(['game.json'])
    expect(fs.readFileSync(join(dir, 'game.json'), 'utf8')).toBe('mine')
  })
})
