import { expect, type Locator } from '@playwright/test'
import type { Studio } from './studio'

/** The Form panel. A control's name is its label, after those of the entries that it lies in. */
export class Form {
  readonly element: Locator

  constructor(private readonly studio: Studio) {
    this.element = studio.page.getByRole('form', { name: /^Form for/ })
  }

  /** Opens a document by its id, and waits for its form. */
  async open(id: string): Promise<this> {
    await this.studio.open(id)
    await this.studio.showPanel('Form')
    await expect(this.element).toHaveAccessibleName(`Form for ${id}`)
    return this
  }

  control(name: string): Locator {
    return this.element.getByLabel(name, { exact: true }).and(this.element.locator('input, select'))
  }

  button(name: string): Locator {
    return this.element.getByRole('button', { name, exact: true })
  }

  async type(name: string, text: string): Promise<void> {
    await this.control(name).fill(text)
    await this.control(name).press('Enter')
  }

  /** `button` is such as "Add action to rule_1 Do". */
  async add(button: string, choice: string): Promise<void> {
    await this.button(button).click()
    await this.studio.page.getByRole('menuitem', { name: new RegExp(`^${choice} `) }).click()
  }
}
