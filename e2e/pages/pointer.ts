import type { Page } from '@playwright/test'
import type { QaHooks } from '#engine/session/qa-hooks'

declare const gamewright: QaHooks

/** How much of the way from the middle of the picture to its edge is clear of the HUD. */
const CLEAR_SHARE = 0.62
const MOST_CLICKS = 12
const MOST_TICKS = 1800

/** Plays an exported game, opened with `?qa=1&paused`, by real clicks. The hooks only look and step. */
export class Pointer {
  constructor(private readonly page: Page) {}

  look(src: string): Promise<unknown> {
    return this.page.evaluate((text) => gamewright.look(text), src)
  }

  /** Takes a step, and then more until an Expr holds. */
  until(src: string): Promise<void> {
    return this.page.evaluate(
      ([text, most]) => {
        for (let left = most; left > 0; left--) {
          gamewright.step()
          if (gamewright.look(text)) return
        }
        throw new Error(`${text} does not come to hold.`)
      },
      [src, MOST_TICKS] as const,
    )
  }

  /** Clicks a button, a row or a hint by its words. */
  async choose(name: string | RegExp): Promise<void> {
    await this.page.getByRole('button', { name }).click()
    await this.until('true')
  }

  /** Walks by clicks until a subject is in plain view, clicks it, and lets the player finish. */
  async click(subject: string): Promise<void> {
    const { width = 0, height = 0 } = this.page.viewportSize() ?? {}
    for (let left = MOST_CLICKS; left > 0; left--) {
      const [x = 0, y = 0] =
        (await this.page.evaluate((name) => gamewright.pixelOf(name), subject)) ?? []
      const [east, south] = [x / (width / 2) - 1, y / (height / 2) - 1]
      const share = Math.min(1, CLEAR_SHARE / Math.max(Math.abs(east), Math.abs(south)))
      // A little above its feet, where there is something of it to hit.
      const above = share === 1 ? height / 50 : 0
      await this.page.mouse.click(
        ((1 + east * share) * width) / 2,
        ((1 + south * share) * height) / 2 - above,
      )
      await this.until(
        "not player.move.going and player.use.sought == '' and player.job_label == ''",
      )
      if (share === 1) return
    }
    throw new Error(`${subject} does not come into view.`)
  }
}
