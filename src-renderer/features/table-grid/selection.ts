import { clamp } from '#engine/base/maths'
import type { Block } from './cell-text'
import type { Sheet } from './sheet'

/** The row -1 is that of the columns' names. */
export interface Spot {
  readonly row: number
  readonly column: number
}

/** `at` has the focus, and `from` is the far corner of what is selected. */
export interface Selection {
  readonly at: Spot
  readonly from: Spot
}

const PAGE_ROWS = 10

export const within = ({ rows, columns }: Sheet, { row, column }: Spot): Spot => ({
  row: clamp(row, -1, rows.length - 1),
  column: clamp(column, 0, columns.length - 1),
})

/** The selected cells. Names of columns are no part of it. */
export const blockOf = ({ at, from }: Selection): Block => ({
  top: Math.max(0, Math.min(at.row, from.row)),
  left: Math.min(at.column, from.column),
  bottom: Math.max(0, at.row, from.row),
  right: Math.max(at.column, from.column),
})

/** Where a key takes the focus, if it is one that moves it. */
export function moved({ row, column }: Spot, key: string, isFar: boolean): Spot | undefined {
  const step = isFar ? Infinity : 1
  const spots: Record<string, Spot> = {
    ArrowUp: { row: isFar ? 0 : row - 1, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: Math.max(0, row - PAGE_ROWS), column },
    PageDown: { row: row + PAGE_ROWS, column },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: { row: isFar ? Infinity : row, column: Infinity },
  }
  return spots[key]
}
