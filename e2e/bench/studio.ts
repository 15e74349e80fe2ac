import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { findChromium, SOFTWARE_WEBGL } from '#main/services/chromium'
import { serving } from '../harness/command-line'

/** Opens a pack in the studio, in a real browser, for as long as the work takes. */
export async function inStudio(dir: string, work: (page: Page) => Promise<void>): Promise<void> {
  const home = { GAMEWRIGHT_HOME: join(dir, '.home') }
  const server = await serving(['studio', dir, '--browser', '--port', '0'], home)
  const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_WEBGL })
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
    page.setDefaultTimeout(300_000)
    await page.goto(server.address)
    await work(page)
  } finally {
    await browser.close()
    await server.stop()
  }
}
