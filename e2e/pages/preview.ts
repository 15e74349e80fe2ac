import type { Locator, Page } from '@playwright/test'

/** The Preview panel: the game, and the transport bar over it. */
export class Preview {
  readonly game: Locator
  readonly play: Locator
  readonly pause: Locator
  readonly seed: Locator
  readonly speed: Locator
  readonly overlay: Locator
  /** There while an overlay is. */
  readonly legend: Locator
  /** Shown while the text has errors and the game is the last that had none. */
  readonly banner: Locator
  private readonly bar: Locator

  constructor(page: Page) {
    this.bar = page.getByRole('group', { name: 'Transport' })
    this.game = page.getByRole('tabpanel', { name: 'Preview' }).getByRole('application')
    this.play = this.button('Play')
    this.pause = this.button('Pause')
    this.seed = this.bar.getByRole('spinbutton', { name: 'Seed' })
    this.speed = this.bar.getByRole('combobox', { name: 'Speed' })
    this.overlay = page.getByRole('combobox', { name: 'Overlay' })
    this.legend = page.getByRole('region', { name: 'Legend' })
    this.banner = page.getByRole('alert').filter({ hasText: 'last good build' })
  }

  button(name: string): Locator {
    return this.bar.getByRole('button', { name, exact: true })
  }

  /** Takes single steps, with these keys held down in the game. No clock is involved. */
  async step(count: number, held: readonly string[] = []): Promise<void> {
    const { keyboard } = this.game.page()
    await this.game.focus()
    for (const key of held) await keyboard.down(key)
    for (let done = 0; done < count; done++) await keyboard.press('F10')
    for (const key of held) await keyboard.up(key)
  }
}
