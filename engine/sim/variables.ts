import { stats } from '../kit/documents/entities'
import { field } from '../kit/field'
import { known } from './known'
import type { Sim } from './sim'
import type { Cell } from './state/globals'

export type Scalar = number | boolean | string

/** A cell for each variable of the game, of its default's type. */
export class Variables {
  private readonly cells = new Map<string, Cell<Scalar>>()

  constructor({ game, store }: Sim) {
    for (const { id, default: start } of game.all(stats).flatMap(({ vars }) => vars)) {
      this.cells.set(id, store.cell(`var.${id}`, fieldStartingAt(start)))
    }
  }

  cell(id: string): Cell<Scalar> {
    return known(this.cells.get(id), `variable ${id}`)
  }

  get values(): Record<string, Scalar> {
    return Object.fromEntries(Array.from(this.cells, ([id, { value }]) => [id, value]))
  }
}

function fieldStartingAt(start: Scalar) {
  if (typeof start === 'number') return field.number('A variable.', { default: start })
  if (typeof start === 'boolean') return field.bool('A variable.', { default: start })
  return field.string('A variable.', { default: start })
}
