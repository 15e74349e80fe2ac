// The studio's heap, after garbage is collected, through a long day of edits and pack switches.
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { findChromium, SOFTWARE_WEBGL } from '#main/services/chromium'
import { launchInBrowser } from '../harness/browser-app'
import { hostHoldings } from '../harness/host-probe'
import { LongDay } from '../pages/long-day'
import { Studio } from '../pages/studio'
import { report } from './report'

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gamewright-leaks-')))
cpSync('samples', folder, { recursive: true })
const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_WEBGL })
const context = await browser.newContext({ reducedMotion: 'reduce' })
context.setDefaultTimeout(120_000)
const app = await launchInBrowser(context, {
  home: join(folder, 'home'),
  inspect: true,
  watch() {},
})
const devtools = await context.newCDPSession(app.page)
const day = new LongDay(new Studio(app), folder)

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`

async function weigh(when: string): Promise<void> {
  await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  const { heapBytes } = await hostHoldings(app)
  report(
    `The studio's heap: ${when}`,
    `page ${megabytes(usedSize)} and ${megabytes(backingStorageSize)} of buffers, ${nodes} nodes, ${jsEventListeners} listeners; host and workers ${megabytes(heapBytes)}`,
  )
}

async function switchPacks(times: number): Promise<void> {
  for (let left = times; left > 0; left--) await day.switchPack()
}

try {
  await day.begin()
  await weigh('Tideline, warmed up')
  for (const edits of [75, 150]) {
    await day.edit(75)
    await weigh(`after ${edits} edits`)
  }
  await switchPacks(1)
  await weigh('Larkmead')
  for (const edits of [225, 300]) {
    await day.edit(75)
    await weigh(`after ${edits} edits`)
  }
  await switchPacks(1)
  await weigh('Tideline again')
  for (const switches of [10, 20]) {
    await switchPacks(10)
    await weigh(`after ${switches} switches`)
  }
} finally {
  await app.quit()
  await browser.close()
  rmSync(folder, { recursive: true })
}
