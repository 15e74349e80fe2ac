import { PNG } from 'pngjs'
import type { PictureSize } from '#engine/media/pixels'

const LEAST_CELL_PX = 8

/** The most equal parts that lines can be cut into, with ink in each and none across a cut. */
function partsOf(inked: readonly boolean[]): number {
  for (let px = LEAST_CELL_PX; px <= inked.length / 2; px++) {
    if (inked.length % px > 0) continue
    const starts = Array.from({ length: inked.length / px }, (_, index) => index * px)
    const isCell = (at: number) =>
      inked.slice(at, at + px).includes(true) && !(inked[at - 1] && inked[at])
    if (starts.every(isCell)) return starts.length
  }
  return 1
}

/** The cell of a sheet whose frames have clear lines between them. Else it is the whole picture. */
export function cellBetweenGutters(png: Uint8Array): PictureSize {
  // Some programs leave bytes after a PNG's end, which this decoder alone minds.
  const bytes = Buffer.from(png)
  const { width, height, data } = PNG.sync.read(bytes.subarray(0, bytes.lastIndexOf('IEND') + 8))
  const [columns, rows] = [Array<boolean>(width).fill(false), Array<boolean>(height).fill(false)]
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3]) columns[at % width] = rows[Math.floor(at / width)] = true
  }
  return { width: width / partsOf(columns), height: height / partsOf(rows) }
}
