import type { Locator, Page } from '@playwright/test'

/** The Inspector panel. */
export class Inspector {
  /** Chooses the game or an entity. */
  readonly subject: Locator
  readonly causes: Locator
  /** What each rule made of the event that was asked about. */
  readonly rules: Locator
  readonly back: Locator
  private readonly panel: Locator

  constructor(page: Page) {
    const panel = page.getByRole('tabpanel', { name: 'Inspector' })
    this.panel = panel
    this.subject = panel.getByRole('combobox', { name: 'Inspect' })
    this.causes = panel.getByRole('list', { name: 'Causes' }).getByRole('listitem')
    this.rules = panel.getByRole('list', { name: 'Rules' }).getByRole('listitem')
    this.back = panel.getByRole('button', { name: 'Back to Values' })
  }

  row(name: string): Locator {
    return this.panel.getByRole('group', { name, exact: true })
  }

  value(name: string): Locator {
    return this.row(name).getByRole('textbox')
  }

  async set(name: string, text: string): Promise<void> {
    await this.value(name).fill(text)
    await this.value(name).press('Enter')
  }

  async why(name: string): Promise<void> {
    await this.row(name).getByRole('button', { name: /^Why/ }).click()
  }
}
