import { expect, type Locator, type Page } from '@playwright/test'
import type { QaHooks } from '../../engine/session/qa-hooks'

declare const gamewright: QaHooks

/** An exported game in a tab. */
export class Game {
  /** The screen or the page of the player's menu that is on top. */
  readonly dialog: Locator
  readonly said: Locator

  constructor(readonly page: Page) {
    this.dialog = page.getByRole('dialog').last()
    // A row's <output> has this role too, without saying so.
    this.said = this.dialog.locator('[role=status]')
  }

  /** With the test hooks and the player's stored saves, unless another query is given. */
  async open(address: string, query = 'qa=1&saves'): Promise<this> {
    await this.page.goto(`${address}?${query}`)
    await this.page.getByRole('application').waitFor()
    return this
  }

  look(src: string) {
    return this.page.evaluate((text) => gamewright.look(text), src)
  }

  state() {
    return this.page.evaluate(() => gamewright.state())
  }

  /** The button or row whose words begin so. */
  choice(words: string): Locator {
    const label = this.page.getByText(words, { exact: true })
    return this.dialog.locator('[data-choice]').filter({ has: label })
  }

  async choose(...path: string[]): Promise<void> {
    for (const words of path) await this.choice(words).click()
  }

  /** Opens the player's menu by its key, and follows a path through it. */
  async options(...path: string[]): Promise<void> {
    await this.page.keyboard.press('F1')
    await expect(this.dialog).toHaveAccessibleName('Options')
    await this.choose(...path)
  }

  /** Gives the file that choosing this hands over. */
  async download(words: string, to: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.choose(words)])
    const path = `${to}/${download.suggestedFilename()}`
    await download.saveAs(path)
    return path
  }

  async upload(words: string, path: string): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.choose(words)])
    await chooser.setFiles(path)
  }
}
