import type { Locator, Page } from '@playwright/test'

/** The Tests panel. */
export class Tests {
  readonly seeds: Locator
  readonly knob: Locator
  readonly eventToMap: Locator
  readonly againOnSave: Locator
  readonly progress: Locator
  /** The runs of the selected playtest, the failures first. */
  readonly runs: Locator
  private readonly panel: Locator

  constructor(page: Page) {
    const panel = page.getByRole('tabpanel', { name: /^Tests/ })
    this.panel = panel
    this.seeds = panel.getByRole('textbox', { name: 'Seeds' })
    this.knob = panel.getByRole('combobox', { name: 'Knob to vary' })
    this.eventToMap = panel.getByRole('combobox', { name: 'Event to map' })
    this.againOnSave = panel.getByRole('checkbox', { name: 'Again on save' })
    this.progress = panel.getByRole('progressbar')
    this.runs = panel.getByRole('listbox', { name: /^Runs of/ }).getByRole('option')
  }

  button(name: string): Locator {
    return this.panel.getByRole('button', { name, exact: true })
  }

  playtest(id: string): Locator {
    return this.panel.getByRole('listbox', { name: 'Playtests' }).getByRole('option', { name: id })
  }

  /** Its name is such as `Pass rate by seed`. */
  chart(name: string): Locator {
    return this.panel.getByRole('slider', { name })
  }
}
