import { chromium, type Browser, type Page } from 'playwright-core'
import { Failure, messageOf } from '#engine/base/failure'
import type { Played } from '#engine/run/result'
import type { QaHooks, TourRequest } from '#engine/session/qa-hooks'
import { findChromium, SOFTWARE_WEBGL } from '../chromium'

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Shoot {
  /** Where the game's web build is served. */
  readonly address: string
  readonly size: Size
  readonly tour: TourRequest
  onShot(name: string, png: Uint8Array): Promise<unknown>
}

// These two are read inside the page.
declare const gamewright: QaHooks
declare const shutter: (name: string) => Promise<void>

async function launch(): Promise<Browser> {
  const executablePath = findChromium() ?? chromium.executablePath()
  try {
    return await chromium.launch({ executablePath, args: SOFTWARE_WEBGL })
  } catch (error) {
    const [cause] = messageOf(error).split('\n')
    throw new Failure(
      'shot.no_browser',
      `Shots need Chromium or Chrome, and none could be started (${cause}).`,
      'Install one, or give its path in GAMEWRIGHT_CHROMIUM.',
    )
  }
}

async function openGame(page: Page, address: string): Promise<void> {
  await page.goto(`${address}?qa=1&paused`)
  const alert = page.getByRole('alert').filter({ hasText: /\S/ })
  await page.getByRole('application').or(alert).first().waitFor()
  const [words] = await alert.allInnerTexts()
  if (words !== undefined) throw new Failure('shot.page', words.replace(/\s*\n\s*/g, ' · '))
}

/** Plays a tour in the game's own web build, and captures the page at each shot. */
export async function photograph(shoot: Shoot): Promise<Played> {
  const browser = await launch()
  try {
    const page = await browser.newPage({ viewport: shoot.size })
    const logged: string[] = []
    let unsaved: unknown
    page.setDefaultTimeout(0)
    page.on('pageerror', (error) => logged.push(error.message))
    page.on('console', (entry) => entry.type() === 'error' && logged.push(entry.text()))
    await page.exposeFunction('shutter', async (name: string) => {
      const png = await page.screenshot({ animations: 'disabled' })
      await shoot.onShot(name, png).catch((error: unknown) => (unsaved ??= error))
    })
    await openGame(page, shoot.address)
    const played = await page.evaluate((tour) => gamewright.playTour(tour, shutter), shoot.tour)
    if (unsaved) throw unsaved
    if (logged[0]) throw new Failure('shot.page', `The page reported an error: ${logged[0]}`)
    return played
  } finally {
    await browser.close()
  }
}
