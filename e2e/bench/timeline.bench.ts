// The studio's timeline, in a real browser, on a tour with a million events.
import { median, percentile } from './measure'
import { scratchPack } from './packs'
import { ms, report, shown } from './report'
import { inStudio } from './studio'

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
  return times
}

const dir = scratchPack({
  'game.json': JSON.stringify(documents),
  'long.tour': 'repeat 334 { wait 1 }\n',
})
await inStudio(dir, async (page) => {
  await page.getByRole('button', { name: 'Run Tour' }).click()
  await page.getByRole('menuitem', { name: 'long.tour' }).click()
  await page.getByRole('status', { name: 'Verdict' }).waitFor()
  const opened = performance.now()
  const found = page.getByRole('status', { name: 'Events found' })
  await found.getByText('1,002,011 events').waitFor()
  const readSec = (performance.now() - opened) / 1000

  const times = await page.getByRole('slider', { name: 'Playhead' }).evaluate(zoomFrames, FRAMES)

  const typed = performance.now()
  await page.getByRole('searchbox', { name: 'Filter' }).fill('ping.c bell.7')
  await found.getByText('20,040 events').waitFor()
  const filterMs = performance.now() - typed
  report(
    'The timeline with a million events',
    `read in ${shown(readSec, ' s')}, filtered in ${ms(filterMs)}, ${ms(median(times))} a frame while zooming (95th percentile ${ms(percentile(times, 0.95))})`,
  )
})
