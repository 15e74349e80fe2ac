import { expect, type Locator } from '@playwright/test'
import type { Studio } from './studio'

export { makeGlb } from '../../kits/gltf/rig'
export { makePng, makeWav } from '../../kits/media/rig'

/** Bytes by file name. */
type Files = Readonly<Record<string, Uint8Array>>

/** Brings files into the open pack, in the two ways that an author can. */
export class Importer {
  readonly dialog: Locator

  constructor(private readonly studio: Studio) {
    this.dialog = studio.dialog('Import')
  }

  /** Through File > Import. `as` is the label of a use, such as `An icon`. */
  async choose(files: Files, as?: string): Promise<void> {
    await this.studio.app.menu('File', 'Import')
    await this.dialog.getByLabel('Files').setInputFiles(
      Object.entries(files).map(([name, bytes]) => ({
        name,
        mimeType: 'application/octet-stream',
        buffer: Buffer.from(bytes),
      })),
    )
    await this.confirm(as)
  }

  /** Drops files on the editor. PNGs alone open the dialog, which `confirm` answers. */
  async drop(files: Files): Promise<void> {
    const { page } = this.studio
    const dataTransfer = await page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer()
        for (const { name, bytes } of entries) {
          transfer.items.add(new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name))
        }
        return transfer
      },
      Object.entries(files).map(([name, bytes]) => ({
        name,
        bytes: Buffer.from(bytes).toString('latin1'),
      })),
    )
    const editor = page.locator('.file-dock')
    await editor.dispatchEvent('dragover', { dataTransfer })
    await expect(page.getByText('Drop to import')).toBeVisible()
    await editor.dispatchEvent('drop', { dataTransfer })
  }

  async confirm(as?: string): Promise<void> {
    if (as)
      await this.dialog.getByRole('combobox', { name: 'Import as' }).selectOption({ label: as })
    await this.dialog.getByRole('button', { name: 'Import', exact: true }).click()
  }

  /** Waits until a document has been written, and its file is open. */
  async done(id: string): Promise<void> {
    await expect(this.studio.tab(`${id.replace(/^\w+\./, '')}.json`)).toBeVisible()
    await expect(this.dialog).toBeHidden()
  }
}
