import { expect, type Locator, type Page } from '@playwright/test'
import type { App } from '../harness'
import { Preview } from './preview'
import { Timeline } from './timeline'

/** The studio's window, worked as an author works it: by the names of its controls. */
export class Studio {
  readonly page: Page
  readonly preview: Preview
  readonly timeline: Timeline
  readonly tree: Locator
  /** The rows of the Problems panel, while it is shown. */
  readonly problems: Locator
  readonly notices: Locator
  /** The hash of the last good build. */
  readonly bundle: Locator

  constructor(readonly app: App) {
    const { page } = app
    this.page = page
    this.preview = new Preview(page)
    this.timeline = new Timeline(page)
    this.tree = page.getByRole('tree', { name: 'Pack' })
    this.problems = page.getByRole('listbox', { name: 'Problems' }).getByRole('option')
    this.notices = page.getByRole('region', { name: 'Notices' }).getByRole('listitem')
    this.bundle = page.getByRole('status', { name: 'Bundle' })
  }

  /** Waits until the pack has built and its game is in the preview. */
  async ready(): Promise<this> {
    await expect(this.preview.play).toBeVisible()
    return this
  }

  /** Does something that changes the game, and waits for the build that follows. */
  async rebuilding(edit: () => Promise<unknown>): Promise<void> {
    const before = await this.bundle.innerText()
    await edit()
    await expect(this.bundle).not.toHaveText(before)
  }

  /** Of a panel or of a file. */
  tab(name: string): Locator {
    return this.page.getByRole('tab', { name, exact: true })
  }

  /** The dock takes a moment after the click. */
  async showTab(name: string): Promise<void> {
    await this.tab(name).click()
    await expect(this.tab(name)).toHaveAttribute('aria-selected', 'true')
  }

  treeItem(name: string): Locator {
    return this.tree.getByRole('treeitem', { name, exact: true })
  }

  dialog(name: string | RegExp): Locator {
    return this.page.getByRole('dialog', { name })
  }

  /** Waits for the panel to take the keyboard, which it does a frame after it is shown. */
  async showPanel(title: string): Promise<void> {
    await this.page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur())
    await this.app.menu('View', `Show ${title}`)
    const focused = this.page.locator('.dv-groupview:focus-within')
    await expect(focused.getByRole('tab', { name: title, selected: true }).first()).toBeAttached()
  }

  /** By its path in the pack, or by the id of a document in it. */
  async open(pathOrId: string): Promise<void> {
    await expect(this.tree.getByRole('treeitem').first()).toBeAttached()
    await this.choose('ControlOrMeta+P', pathOrId)
  }

  /** Runs a command from the palette. */
  async command(title: string): Promise<void> {
    await this.choose('ControlOrMeta+Shift+P', `>${title}`)
  }

  /** Waits until the last file is on disk. */
  async saveAll(): Promise<void> {
    await this.app.menu('File', 'Save All')
    await expect(this.page.getByText(/^\d+ unsaved files?$/)).toBeHidden()
  }

  /** `template` is the name on its card. */
  async newPack(dir: string, template: string | RegExp): Promise<void> {
    await this.app.menu('File', 'New Pack')
    const dialog = this.dialog('New Pack')
    await dialog.getByRole('textbox', { name: 'Folder' }).fill(dir)
    await dialog.getByRole('radio', { name: template }).check()
    await dialog.getByRole('button', { name: 'Create' }).click()
    await expect(dialog).toBeHidden()
    await this.ready()
  }

  async openPack(dir: string): Promise<void> {
    await this.app.menu('File', 'Open Pack')
    const dialog = this.dialog('Open Pack')
    await dialog.getByRole('textbox', { name: 'Folder' }).fill(dir)
    await dialog.getByRole('button', { name: 'Open', exact: true }).click()
  }

  async exportTo(out: string, form: 'Folder' | 'Zip' | 'Single file' = 'Folder'): Promise<void> {
    await this.app.menu('File', 'Export Web Build')
    const dialog = this.dialog('Export Web Build')
    await dialog.getByRole('radio', { name: new RegExp(`^${form}`) }).check()
    await dialog.getByRole('textbox', { name: 'Export to' }).fill(out)
    await dialog.getByRole('button', { name: 'Export', exact: true }).click()
    await this.dialog('Exported').getByRole('button', { name: 'Close' }).click()
  }

  private async choose(keys: string, text: string): Promise<void> {
    const palette = this.dialog('Palette')
    await this.page.keyboard.press(keys)
    await palette.getByRole('combobox').fill(text)
    const name = text.replace(/^>|.*\//, '')
    await expect(palette.getByRole('option', { selected: true })).toContainText(name)
    await this.page.keyboard.press('Enter')
    await expect(palette).toBeHidden()
  }
}
