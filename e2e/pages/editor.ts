import { expect, type Locator, type Page } from '@playwright/test'

/** The text editor of one file, while its tab is in front. */
export class Editor {
  /** The lines in view. */
  readonly lines: Locator
  readonly suggestions: Locator
  /** The underlines of errors in view. */
  readonly errors: Locator
  readonly hover: Locator
  readonly signature: Locator
  readonly swatches: Locator
  private readonly element: Locator

  constructor(
    private readonly page: Page,
    path: string,
  ) {
    this.element = page.locator(`.code-editor[data-path=${JSON.stringify(path)}]`)
    this.lines = this.element.locator('.view-lines')
    this.suggestions = page.locator('.suggest-widget.visible .monaco-list-row')
    this.errors = this.element.locator('.squiggly-error')
    this.hover = this.element.locator('.monaco-resizable-hover .monaco-hover:not(.hidden)')
    this.signature = this.element.locator('.parameter-hints-widget.visible')
    this.swatches = this.element.locator('.colorpicker-color-decoration')
  }

  async focus(): Promise<void> {
    await this.element.getByRole('textbox').first().focus()
  }

  /** Selects the first place that has this text, so that typing replaces it. */
  async select(text: string): Promise<void> {
    const { keyboard } = this.page
    await this.focus()
    await keyboard.press('ControlOrMeta+Home')
    await keyboard.press('ControlOrMeta+F')
    const find = this.element.getByRole('textbox', { name: 'Find', exact: true })
    await find.clear()
    await find.fill(text)
    await expect(this.element.locator('.matchesCount')).toHaveText(/^1 of/)
    // Escape would go first to any hint that is open, and a pointer would raise the button's own.
    await this.element.locator('.find-widget .codicon-widget-close').dispatchEvent('click')
    await expect(find).toBeHidden()
  }

  /** As one edit, like a paste. */
  async replace(text: string, by: string): Promise<void> {
    await this.select(text)
    await this.paste(by)
  }

  /** Puts text in place of the selection just as it is, where typing would close its brackets. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', pasted)
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })
      document.activeElement?.dispatchEvent(event)
    }, text)
  }

  async replaceAll(text: string): Promise<void> {
    await this.focus()
    await this.page.keyboard.press('ControlOrMeta+A')
    await this.paste(text)
  }

  /** Puts the cursor at the end of the first place that has this text. */
  async goAfter(text: string): Promise<void> {
    await this.select(text)
    await this.page.keyboard.press('ArrowRight')
  }

  /** Accepts a suggestion once it is the one in focus, as it is when enough of it has been typed. */
  async accept(label: string): Promise<void> {
    await expect(
      this.suggestions.and(this.page.locator('.focused')).locator('.label-name'),
    ).toHaveText(label)
    await this.page.keyboard.press('Tab')
  }

  async hoverAfter(text: string): Promise<void> {
    await this.goAfter(text)
    await this.page.keyboard.press('ControlOrMeta+K')
    await this.page.keyboard.press('ControlOrMeta+I')
  }

  /** Takes the first quick fix at the cursor, which must have this title. */
  async fix(title: string): Promise<void> {
    const first = this.page.locator('.action-widget .monaco-list-row.focused')
    // Monaco gives the request up if new diagnostics come before the answer.
    await expect(async () => {
      if (!(await first.isVisible())) await this.page.keyboard.press('ControlOrMeta+.')
      await expect(first).toContainText(title, { timeout: 5000 })
    }).toPass()
    await this.page.keyboard.press('Enter')
  }

  lineNumber(line: number): Locator {
    return this.element.locator('.line-numbers').getByText(String(line), { exact: true })
  }

  /** The first run of text in one colour that is exactly this. */
  token(text: string): Locator {
    return this.lines.getByText(text, { exact: true }).first()
  }
}
