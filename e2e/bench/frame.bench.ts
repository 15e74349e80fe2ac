// What a frame of each sample costs in an exported build, drawn in software at 1280 by 720.
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { counted } from '../../src-renderer/ui/plural'
import { findChromium, SOFTWARE_WEBGL } from '#main/services/chromium'
import { gamewright } from '../harness/command-line'
import { serveStatic } from '../harness/static-server'
import { tallyGl } from '../pages/gl-tally'
import { median } from './measure'
import { scratchPack } from './packs'
import { judge, ms, report, shown } from './report'

const FRAMES = 60
/** A slow scene is measured by fewer frames, and one that draws none does not hang. */
const LONGEST_MS = 10_000
/** These build the chunks, warm the script up, and let the quality settle. */
const FIRST_FRAMES = 60

const CROWD = {
  action: 'spawn',
  arch: 'arch.extra',
  count: 700,
  at: 'player.pos + vec(index % 35 * 0.6 - 10, 0, floor(index / 35) * 0.6 - 6)',
}
const TIDELINE = {
  "Tideline's shore at noon": 'tideline/index.html?qa=1&hour=12',
  'its tarn at dusk': 'tideline/index.html?qa=1&hour=18.3&at=place:tarn',
  'its headland at night': 'tideline/index.html?qa=1&hour=23&at=place:headland',
}
const SCENES = {
  ...TIDELINE,
  "Larkmead's square at noon, flat": 'larkmead/index.html?qa=1&hour=12&at=place:square',
  'its square at night': 'larkmead/index.html?qa=1&hour=23&at=place:square',
  'its jetty at dusk': 'larkmead/index.html?qa=1&hour=18.3&at=place:jetty',
  '700 posed bodies': `tideline/index.html?qa=1&tour=${encodeURIComponent(`do ${JSON.stringify(CROWD)}`)}`,
}

/** Run in the page. A flat frame is one draw: the picture that the script put together. */
function tallyFlat(): void {
  const drawImage = Reflect.get(CanvasRenderingContext2D.prototype, 'drawImage')
  CanvasRenderingContext2D.prototype.drawImage = new Proxy(drawImage, {
    apply(draw, context, args) {
      window.gl.draws++
      Reflect.apply(draw, context, args)
    },
  })
}

/** Run in the page: times so many of its animation frames. */
async function measure([frames, longestMs]: readonly [number, number]) {
  const request = window.requestAnimationFrame.bind(window)
  const seen: { atMs: number; scriptMs: number; draws: number; triangles: number }[] = []
  await new Promise<void>((done) => {
    setTimeout(done, longestMs)
    window.requestAnimationFrame = (callback) =>
      request((nowMs) => {
        const [atMs, before] = [performance.now(), { ...window.gl }]
        callback(nowMs)
        const [draws, triangles] = [
          window.gl.draws - before.draws,
          window.gl.triangles - before.triangles,
        ]
        if (draws > 0) seen.push({ atMs, scriptMs: performance.now() - atMs, draws, triangles })
        if (seen.length === frames) done()
      })
  })
  window.requestAnimationFrame = request
  return seen
}

const extra = { kind: 'Archetype', id: 'arch.extra', model: 'model.sentry' }
const pack = scratchPack({ 'extra.json': JSON.stringify(extra) }, 'samples/tideline')
const dir = scratchPack({})
await gamewright('export', pack, '--out', join(dir, 'tideline'))
await gamewright('export', 'samples/larkmead', '--out', join(dir, 'larkmead'))
const server = await serveStatic(dir)
const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_WEBGL })
const system = await browser.newBrowserCDPSession()

/** The processor time of all the browser's processes, which other work on the machine does not swell. */
async function spentMs(): Promise<number> {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo')
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)
}

const held: { draws: number; scriptMs: number; perSec: number }[] = []
for (const [title, query] of Object.entries(SCENES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
  await page.addInitScript(tallyGl)
  await page.addInitScript(tallyFlat)
  await page.goto(`${server.address}${query}`)
  await page.evaluate(measure, [FIRST_FRAMES, LONGEST_MS] as const)
  const beforeMs = await spentMs()
  const frames = await page.evaluate(measure, [FRAMES, LONGEST_MS] as const)
  const processorMs = ((await spentMs()) - beforeMs) / frames.length
  const size = await page
    .locator('canvas')
    .evaluate(({ width, height }: HTMLCanvasElement) => `${width} by ${height}`)
  await page.close()
  if (frames.length < 2)
    throw new Error(`${title} drew ${frames.length} frames in ${LONGEST_MS} ms.`)
  // Frames come in bunches when the drawing lags behind the script, so their rate is a mean.
  const gapMs = ((frames.at(-1)?.atMs ?? 0) - (frames[0]?.atMs ?? 0)) / (frames.length - 1)
  const draws = Math.max(...frames.map((frame) => frame.draws))
  const scriptMs = median(frames.map((frame) => frame.scriptMs))
  const figures = [
    counted(draws, 'draw'),
    shown(median(frames.map(({ triangles }) => triangles)), ' triangles'),
    `${ms(scriptMs)} of script`,
    `${ms(processorMs)} of processor`,
    `${(1000 / gapMs).toFixed(0)} a second at ${size}`,
  ]
  report(`A frame: ${title}`, figures.join(', '))
  if (title in TIDELINE) held.push({ draws, scriptMs, perSec: 1000 / gapMs })
}
await browser.close()
server.close()

const worst = "Tideline's worst frame of those"
const all = (figure: keyof (typeof held)[number]) => held.map((scene) => scene[figure])
judge(`${worst}: draw calls`, Math.max(...all('draws')), { most: 60, unit: '' })
judge(`${worst}: script`, Math.max(...all('scriptMs')), { most: 3, unit: ' ms' })
judge(`${worst}: rate with no GPU`, Math.min(...all('perSec')), { least: 20, unit: ' a second' })
