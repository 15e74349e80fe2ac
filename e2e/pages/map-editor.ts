import { expect, type Locator, type Page } from '@playwright/test'

type Tile = readonly [column: number, row: number]

/** The preview's edit mode. */
export class MapEditor {
  readonly board: Locator
  readonly map: Locator
  /** Says which tile the cursor is on, and what is there. */
  readonly status: Locator
  readonly things: Locator
  private readonly bar: Locator

  constructor(private readonly page: Page) {
    this.bar = page.getByRole('group', { name: 'Map tools' })
    this.board = page.getByRole('application', { name: /^Tiles of/ })
    this.map = this.bar.getByRole('combobox', { name: 'Map', exact: true })
    this.status = page.getByRole('status', { name: 'Under the cursor' })
    this.things = page.getByRole('listbox', { name: 'Things in the Map' }).getByRole('option')
  }

  button(name: string): Locator {
    return this.bar.getByRole('button', { name, exact: true })
  }

  swatch(shelf: string, name: string): Locator {
    const palette = this.page.getByRole('radiogroup', { name: 'Palette' })
    return palette.getByRole('group', { name: shelf }).getByRole('radio', { name, exact: true })
  }

  /** How many colours a swatch's picture has: 1 until it has been drawn. */
  colorsIn(swatch: Locator): Promise<number> {
    return swatch.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height)
      return new Set(new Uint32Array(pixels?.data.buffer ?? new ArrayBuffer(4))).size
    })
  }

  /** That of what is selected, by its id. */
  form(id: string): Locator {
    return this.page
      .getByRole('tabpanel', { name: 'Preview' })
      .getByRole('form', { name: `Form for ${id}` })
  }

  async show(id: string): Promise<void> {
    await this.map.selectOption(id)
    await expect(this.form(id)).toBeAttached()
  }

  async setBrushSize(tiles: number): Promise<void> {
    await this.bar.getByRole('combobox', { name: 'Brush Size' }).selectOption(String(tiles))
  }

  /** Takes the cursor to a tile with the keys alone. */
  async arrowTo([column, row]: Tile): Promise<void> {
    await this.board.focus()
    const [fromColumn, fromRow] = (await this.tileNow()) ?? (await this.board.press('Home'), [0, 0])
    const ways = [
      [column - fromColumn, 'ArrowRight', 'ArrowLeft'],
      [row - fromRow, 'ArrowDown', 'ArrowUp'],
    ] as const
    for (const [by, onward, back] of ways) {
      for (let left = Math.abs(by); left > 0; left -= left >= 5 ? 5 : 1) {
        await this.page.keyboard.press(`${left >= 5 ? 'Shift+' : ''}${by > 0 ? onward : back}`)
      }
    }
    await expect(this.status).toContainText(`${column}, ${row} ·`)
  }

  /** Brings the pointer to a tile as a hand does: by moving it, and seeing where it has got to. */
  async find([column, row]: Tile): Promise<{ x: number; y: number }> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await this.board.boundingBox()) ?? {}
    let at = { x: x + width / 2, y: y + height / 2 }
    for (let tries = 0; tries < 60; tries++) {
      await this.page.mouse.move(at.x, at.y)
      const [seenColumn = NaN, seenRow = NaN] = (await this.tileNow()) ?? []
      if (seenColumn === column && seenRow === row) return at
      if (Number.isNaN(seenColumn)) break
      at = { x: at.x + 20 * (column - seenColumn), y: at.y + 14 * (row - seenRow) }
    }
    throw new Error(`The pointer does not find the tile ${column}, ${row}.`)
  }

  /** One press, through each of the tiles, and a release. */
  async stroke(...tiles: Tile[]): Promise<void> {
    const pixels = []
    for (const tile of tiles.toReversed()) pixels.unshift(await this.find(tile))
    await this.page.mouse.down()
    for (const { x, y } of pixels.slice(1)) await this.page.mouse.move(x, y)
    await this.page.mouse.up()
  }

  async drop(swatch: Locator, tile: Tile): Promise<void> {
    const [{ x, y }, box] = [await this.find(tile), await this.board.boundingBox()]
    const targetPosition = { x: x - (box?.x ?? 0), y: y - (box?.y ?? 0) }
    await swatch.dragTo(this.board, { targetPosition })
  }

  /** As of the next frame. */
  private async tileNow(): Promise<Tile | undefined> {
    const text = await this.status.evaluate(
      (output) =>
        new Promise<string>((resolve) => requestAnimationFrame(() => resolve(output.textContent))),
    )
    const [, column, row] = /^(\d+), (\d+)/.exec(text) ?? []
    return column === undefined ? undefined : [Number(column), Number(row)]
  }
}
