import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { unzipSync } from 'fflate'
import { expect, gamewright, test } from './harness'
import { serving } from './harness/command-line'

const NAME = '</title></script><b>Bees & "honey"'
const TOUR = 'playtests/winter.tour'

async function namedPack(newPack) {
  const pack = await newPack()
  const manifest = await readFile(join(pack, 'game.json'), 'utf8')
  await writeFile(join(pack, 'game.json'), manifest.replace('"My game"', JSON.stringify(NAME)))
  return pack
}

async function hashAfter(frame, pack) {
  await frame.getByRole('application').waitFor()
  const tour = await readFile(join(pack, TOUR), 'utf8')
  return (await frame.evaluate((text) => window.gamewright.runTour(text), tour)).stateHash
}

test.use({ viewport: { width: 480, height: 300 } })

test('each form of export plays as the pack does @no-studio', async ({
  page,
  newPack,
  folder,
  serve,
}) => {
  const pack = await namedPack(newPack)
  const [{ stateHash }] = await Promise.all([
    gamewright('sim', pack, '--tour', TOUR),
    gamewright('export', pack, '--out', join(folder, 'game.zip'), '--zip'),
    gamewright('export', pack, '--out', join(folder, 'game.html'), '--single-file'),
  ])
  const asked = new Set()
  page.on('request', (request) => asked.add(request.url()))

  await test.step('a zip, under a sub-path and in an iframe, asking nothing of another host', async () => {
    for (const [path, bytes] of Object.entries(
      unzipSync(await readFile(join(folder, 'game.zip'))),
    )) {
      await mkdir(dirname(join(folder, 'site/a b', path)), { recursive: true })
      await writeFile(join(folder, 'site/a b', path), bytes)
    }
    const framing =
      '<link rel="icon" href="data:,"><iframe name="game" src="a b/index.html?qa=1"></iframe>'
    await writeFile(join(folder, 'site/index.html'), framing)
    const address = await serve(join(folder, 'site'))
    await page.goto(address)
    expect(await hashAfter(page.frame('game'), pack)).toBe(stateHash)
    expect(await page.frame('game').title()).toBe(NAME)
    expect([...asked].filter((url) => !url.startsWith(`${address}a%20b/`))).toEqual([address])
  })

  await test.step('one page, from the disk', async () => {
    asked.clear()
    const address = `${pathToFileURL(join(folder, 'game.html')).href}?qa=1`
    await page.goto(address)
    expect(await hashAfter(page, pack)).toBe(stateHash)
    await expect(page).toHaveTitle(NAME)
    expect([...asked].filter((url) => !url.startsWith('data:'))).toEqual([address])
  })

  await test.step('gamewright play, with a seed', async () => {
    const { address, stop } = await serving(['play', pack, '--seed', '7'])
    try {
      await page.goto(address)
      await page.getByRole('application').waitFor()
      expect(await page.evaluate(() => window.gamewright.look('game.seed'))).toBe(7)
    } finally {
      await stop()
    }
  })
})

test('an export that cannot load says why @no-studio', async ({
  page,
  newPack,
  folder,
  serve,
  pageErrors,
}) => {
  pageErrors.allow(/404|SyntaxError|Unexpected|file:/)
  const web = join(folder, 'web')
  const { bundle } = await gamewright('export', await namedPack(newPack), '--out', web)
  const content = join(web, `game-${bundle}/content.json`)
  const player = join(
    web,
    (await readdir(web)).find((name) => name.endsWith('.js')),
  )
  const address = await serve(web)
  const says = async (words, at = address) => {
    await page.goto(at)
    await expect(page.getByRole('alert')).toContainText([words])
  }

  await says('through a web server', pathToFileURL(join(web, 'index.html')).href)
  await writeFile(content, '[]')
  await says('content.json')
  await writeFile(player, (await readFile(player)).subarray(0, 5000))
  await says('The player is damaged')
  await rm(content)
  await says('content.json could not be loaded')
  await expect(page.getByRole('heading')).toHaveText([NAME])
})
