import { execFile, spawnSync } from 'node:child_process'
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { chromium } from 'playwright-core'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { playtest } from '#engine/kit/documents/playtest'
import { gameOfFiles } from '#kits/rig'
import { findChromium } from '#main/services/chromium'
import { readPack } from '#main/services/pack/read-pack'
import { hashesOf } from './hashes'

const BOT_TICKS = 3600
const SHELLS = { jsc: 'libjavascriptcoregtk-4.0-bin', js102: 'libmozjs-102-dev' }

/** Every tour, with its Playtest's setup if it has one, and the first minute of each Playtest's bot. */
async function trialsOf(sample) {
  const game = gameOfFiles(await readPack(`samples/${sample}`))
  const tests = game.all(playtest)
  const trial = (name, plan) => ({ name: `${sample} ${name}`, bundle: game.bundle, plan })
  const tours = Object.keys(game.bundle.tours).map((file) => {
    const id = tests.find(({ tour }) => tour === file)?.id
    return trial(file, id ? { kind: 'playtest', id } : { kind: 'tour', file })
  })
  const bots = tests
    .filter(({ bot }) => bot)
    .map(({ id }) => trial(id, { kind: 'playtest', id, ticks: BOT_TICKS }))
  return [...tours, ...bots]
}

const samples = (await readdir('samples', { withFileTypes: true })).filter((each) =>
  each.isDirectory(),
)
const trials = (await Promise.all(samples.map(({ name }) => trialsOf(name)))).flat()
const inNode = trials.flatMap(hashesOf)

const [{ output }] = await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    target: 'firefox102',
    lib: { entry: 'e2e/engines/hashes.ts', formats: ['iife'], name: 'exact' },
  },
})
const library = output[0].code
const playing = (some) =>
  `JSON.parse(${JSON.stringify(JSON.stringify(some))}).flatMap(exact.hashesOf).join('\\n')`

async function inChromium(script) {
  const browser = await chromium.launch({ executablePath: findChromium() })
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.addScriptTag({ content: library })
  return (await page.evaluate(script)).split('\n')
}

test('every sample has tours, and each plays to a hash in Node', () => {
  for (const { name } of samples)
    expect(inNode.join('\n')).toMatch(RegExp(`^${name} .*\\.tour`, 'm'))
  expect(inNode.filter((line) => !/ [\da-f]{12,}$/.test(line))).toEqual([])
})

test('Chromium gives the same hashes', async () => {
  expect(await inChromium(playing(trials))).toEqual(inNode)
})

test('an engine that rounds otherwise in the last bit would be found out', async () => {
  const trial = trials.find(({ name }) => name.endsWith('.tour'))
  const skew = 'const { sqrt } = Math; Math.sqrt = (x) => sqrt(x) * (1 + Number.EPSILON)'
  const skewed = await inChromium(`{ ${skew} } ${playing([trial])}`)
  expect(skewed.at(-1)).toContain(`${trial.name}: end`)
  expect(skewed).not.toEqual(hashesOf(trial))
})

test.for(Object.entries(SHELLS))('%s gives the same hashes', async ([shell, debian], { skip }) => {
  if (spawnSync(shell, ['-e', '0']).error) {
    const missing = `${shell} is not installed. Debian has it in ${debian}.`
    if (process.env.CI) expect.fail(missing)
    skip(missing)
  }
  const folder = await mkdtemp(join(tmpdir(), 'gamewright-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const gaps = await readFile('e2e/engines/shell-gaps.js', 'utf8')
  const file = join(folder, 'trials.js')
  await writeFile(file, [gaps, library, `print(${playing(trials)})`].join('\n;'))
  const { stdout } = await promisify(execFile)(shell, [file], { maxBuffer: Infinity })
  expect(stdout.trim().split('\n')).toEqual(inNode)
})
