import { expect, type Locator } from '@playwright/test'
import type { Studio } from './studio'

/** A Table's grid in the Document panel. A cell's name is its row's id and then its column's. */
export class Grid {
  readonly element: Locator

  constructor(private readonly studio: Studio) {
    this.element = studio.page.getByRole('grid', { name: /^Rows of/ })
  }

  async open(id: string): Promise<this> {
    await this.studio.open(id)
    await this.studio.showPanel('Document')
    await expect(this.element).toHaveAccessibleName(`Rows of ${id}`)
    return this
  }

  cell(name: string): Locator {
    return this.element.getByLabel(name, { exact: true }).first()
  }

  /** Types over the cell that has the focus. */
  async enter(text: string, key = 'Enter'): Promise<void> {
    await this.studio.page.keyboard.type(text)
    await this.studio.page.keyboard.press(key)
  }

  /** Pastes as a spreadsheet's cells arrive, leaving the machine's clipboard alone. */
  async paste(text: string): Promise<void> {
    await this.element.evaluate((grid, given) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', given)
      grid.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    }, text)
  }
}
