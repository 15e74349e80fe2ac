// The studio's timeline, in a real browser, on a tour with a million events.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { findChromium, SOFTWARE_WEBGL } from '#main/services/chromium'
import { serving } from '../harness/command-line'

const KINDS = ['a', 'b', 'c', 'd', 'e'].map((letter) => `ping.${letter}`)
const FRAMES = 200

const documents = [
  { kind: 'GameManifest', id: 'game.pings', template: { id: 'tpl.logic' } },
  { kind: 'Archetype', id: 'arch.bell', tags: ['bell'] },
  {
    kind: 'RuleSet',
    id: 'rules.pings',
    events: KINDS.map((id) => ({ id, fields: [{ name: 'self', type: 'entity' }] })),
    rules: [
      { id: 'start', on: 'game.start', do: [{ action: 'spawn', arch: 'arch.bell', count: 10 }] },
      {
        id: 'ring',
        on: 'game.tick',
        for: 'bell',
        do: KINDS.map((event) => ({ action: 'emit', event, fields: { self: 'self' } })),
      },
    ],
  },
]

/** In the page: turns the wheel once a frame, and times all that the frame's callbacks then do. */
async function zoomFrames(ruler: HTMLElement, frames: number): Promise<number[]> {
  const { left, width } = ruler.getBoundingClientRect()
  const times: number[] = []
  for (let frame = 0; frame < frames; frame++) {
    let start = 0
    requestAnimationFrame(() => (start = performance.now()))
    const deltaY = frame % 100 < 50 ? -40 : 40
    ruler.dispatchEvent(new WheelEvent('wheel', { deltaY, clientX: left + width / 3 }))
    await new Promise(requestAnimationFrame)
    times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)
}

const dir = mkdtempSync(join(tmpdir(), 'gamewright-bench-'))
writeFileSync(join(dir, 'game.json'), JSON.stringify(documents))
writeFileSync(join(dir, 'long.tour'), 'repeat 334 { wait 1 }\n')
const home = { GAMEWRIGHT_HOME: join(dir, '.home') }
const server = await serving(['studio', dir, '--browser', '--port', '0'], home)
const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_WEBGL })
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  page.setDefaultTimeout(300_000)
  await page.goto(server.address)
  await page.getByRole('button', { name: 'Run Tour' }).click()
  await page.getByRole('menuitem', { name: 'long.tour' }).click()
  await page.getByRole('status', { name: 'Verdict' }).waitFor()
  const opened = performance.now()
  const found = page.getByRole('status', { name: 'Events found' })
  await found.getByText('1,002,011 events').waitFor()
  console.log(`read 1,002,011 events: ${((performance.now() - opened) / 1000).toFixed(1)} s`)

  const times = await page.getByRole('slider', { name: 'Playhead' }).evaluate(zoomFrames, FRAMES)
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(FRAMES * share)]?.toFixed(1))
  console.log(`a frame while zooming: ${median} ms, and ${slow} ms at the 95th percentile`)

  const typed = performance.now()
  await page.getByRole('searchbox', { name: 'Filter' }).fill('ping.c bell.7')
  await found.getByText('20,040 events').waitFor()
  console.log(`filter all of them: ${(performance.now() - typed).toFixed(0)} ms`)
} finally {
  await browser.close()
  await server.stop()
  rmSync(dir, { recursive: true })
}
