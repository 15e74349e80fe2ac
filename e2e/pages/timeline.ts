import { expect, type Locator, type Page } from '@playwright/test'

/** The Timeline panel. */
export class Timeline {
  readonly playhead: Locator
  readonly tick: Locator
  readonly hash: Locator
  /** Chooses among the latest runs. */
  readonly run: Locator
  readonly verdict: Locator
  readonly events: Locator
  readonly filter: Locator
  /** Says what an edit did to the run. */
  readonly comparison: Locator
  private readonly panel: Locator

  constructor(private readonly page: Page) {
    const panel = page.getByRole('tabpanel', { name: 'Timeline' })
    this.panel = panel
    this.playhead = panel.getByRole('slider', { name: 'Playhead' })
    this.tick = panel.getByRole('spinbutton', { name: 'Tick' })
    this.hash = panel.getByRole('status', { name: 'State hash' })
    this.run = panel.getByRole('combobox', { name: 'Run' })
    this.verdict = panel.getByRole('status', { name: 'Verdict' })
    this.events = panel.getByRole('listbox', { name: 'Events' }).getByRole('option')
    this.filter = panel.getByRole('searchbox', { name: 'Filter' })
    this.comparison = panel.getByRole('region', { name: 'Under your edit' })
  }

  button(name: string): Locator {
    return this.panel.getByRole('button', { name, exact: true })
  }

  lane(name: string): Locator {
    return this.panel.getByRole('listitem', { name, exact: true })
  }

  /** Runs a tour by its path, and waits until it is on the timeline, at its end or its failure. */
  async runTour(path: string): Promise<void> {
    await this.button('Run Tour').click()
    await this.page.getByRole('menuitem', { name: path }).click()
    await expect(this.run.locator('option:checked')).toHaveText(path.replace(/.*\//, ''))
    await this.stateHash()
  }

  /** The whole hash of the state at the playhead. */
  async stateHash(): Promise<string> {
    await expect(this.hash).toHaveText(/^[\da-f]{64}$/)
    return this.hash.innerText()
  }

  async goTo(tick: number): Promise<void> {
    // A panel or file that was just asked for can take the focus, and the typed tick with it.
    await expect(async () => {
      await this.tick.fill(String(tick))
      await this.tick.press('Enter')
      await expect(this.playhead).toHaveAttribute('aria-valuetext', `Tick ${tick}`, {
        timeout: 5000,
      })
    }).toPass()
  }

  /** Drags the playhead to a share of the ruler's width, and gives the tick at which it lands. */
  async dragTo(share: number): Promise<number> {
    const { x, y } = await this.pointAt(this.playhead, share)
    await this.playhead.hover()
    await this.page.mouse.down()
    await this.page.mouse.move(x, y, { steps: 3 })
    await this.page.mouse.up()
    return Number(await this.tick.inputValue())
  }

  /** Clicks in a lane, at a share of the ruler's width. */
  async clickIn(lane: string, share: number): Promise<void> {
    await this.lane(lane).scrollIntoViewIfNeeded()
    const { x, y } = await this.pointAt(this.lane(lane), share)
    await this.page.mouse.click(x, y)
  }

  /** Watches an Expr, and gives what shows its value at the playhead. */
  async watch(src: string): Promise<Locator> {
    const input = this.panel.getByRole('textbox', { name: 'Watch an Expr' })
    await input.fill(src)
    await input.press('Enter')
    return this.panel.getByRole('status', { name: `Value of ${src}`, exact: true })
  }

  private async pointAt(row: Locator, share: number) {
    const [ruler, box] = [await this.playhead.boundingBox(), await row.boundingBox()]
    if (!ruler || !box) throw new Error('The timeline is not in view.')
    return { x: ruler.x + ruler.width * share, y: box.y + box.height / 2 }
  }
}
