// What a frame of each sample costs in an exported build, drawn in software at 1280 by 720.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { findChromium, SOFTWARE_WEBGL } from '#main/services/chromium'
import { gamewright } from '../harness/command-line'
import { serveStatic } from '../harness/static-server'
import { tallyGl } from '../pages/gl-tally'

const FRAMES = 100
const SCENES = {
  "Tideline's shore at noon": 'tideline/index.html?qa=1&hour=12',
  'The tarn at dusk': 'tideline/index.html?qa=1&hour=18.3&at=place:tarn',
  'The headland at night': 'tideline/index.html?qa=1&hour=23&at=place:headland',
  "Larkmead's square at noon, flat": 'larkmead/index.html?qa=1&hour=12&at=place:square',
  'Its square at night': 'larkmead/index.html?qa=1&hour=23&at=place:square',
  'Its jetty at dusk': 'larkmead/index.html?qa=1&hour=18.3&at=place:jetty',
}

/** Run in the page: times its animation frames, once the first few have built the chunks. */
async function measure(frames: number) {
  const request = window.requestAnimationFrame.bind(window)
  // A flat frame is one draw: the picture that the script put together.
  const drawImage = Reflect.get(CanvasRenderingContext2D.prototype, 'drawImage')
  CanvasRenderingContext2D.prototype.drawImage = new Proxy(drawImage, {
    apply(draw, context, args) {
      window.gl.draws++
      Reflect.apply(draw, context, args)
    },
  })
  const seen: { atMs: number; scriptMs: number; draws: number }[] = []
  await new Promise<void>((done) => {
    window.requestAnimationFrame = (callback) =>
      request((nowMs) => {
        const [atMs, before] = [performance.now(), window.gl.draws]
        callback(nowMs)
        const draws = window.gl.draws - before
        if (draws > 0) seen.push({ atMs, scriptMs: performance.now() - atMs, draws })
        if (seen.length === frames + 20) done()
      })
  })
  return seen.slice(20)
}

const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN

const dir = mkdtempSync(join(tmpdir(), 'gamewright-frames-'))
for (const sample of ['tideline', 'larkmead']) {
  await gamewright('export', `samples/${sample}`, '--out', join(dir, sample))
}
const server = await serveStatic(dir)
const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_WEBGL })
console.log(
  `A frame with no GPU, 3D at low quality, median of ${FRAMES}. Script includes the steps.`,
)
for (const [title, query] of Object.entries(SCENES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
  await page.addInitScript(tallyGl)
  await page.goto(`${server.address}${query}`)
  const frames = await page.evaluate(measure, FRAMES)
  await page.close()
  const gapMs = median(frames.slice(1).map(({ atMs }, index) => atMs - (frames[index]?.atMs ?? 0)))
  const draws = Math.max(...frames.map((frame) => frame.draws))
  const scriptMs = median(frames.map((frame) => frame.scriptMs))
  console.log(
    `  ${title}: ${draws} draws, ${scriptMs.toFixed(1)} ms of script, ${(1000 / gapMs).toFixed(0)} frames a second`,
  )
}
await browser.close()
server.close()
rmSync(dir, { recursive: true })
