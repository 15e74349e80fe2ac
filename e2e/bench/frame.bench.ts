// What a frame of Tideline costs in an exported build, drawn in software at 1280 by 720.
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
  'The shore at noon': 'hour=12',
  'The tarn at dusk': 'hour=18.3&at=place:tarn',
  'The headland at night': 'hour=23&at=place:headland',
}

/** Run in the page: times its animation frames, once the first few have built the chunks. */
async function measure(frames: number) {
  const request = window.requestAnimationFrame.bind(window)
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
await gamewright('export', 'samples/tideline', '--out', join(dir, 'web'))
const server = await serveStatic(join(dir, 'web'))
const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_WEBGL })
console.log(`A frame at low quality with no GPU, median of ${FRAMES}. Script includes the steps.`)
for (const [title, query] of Object.entries(SCENES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
  await page.addInitScript(tallyGl)
  await page.goto(`${server.address}?qa=1&${query}`)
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
