import { own } from '../base/json'
import type { DocumentOf } from '../kit/define-document'
import { stats } from '../kit/documents/entities'
import { field } from '../kit/field'
import type { Game } from './game'
import { known } from './known'
import type { Sim } from './sim'
import type { Cell } from './state/globals'

export type Scalar = number | boolean | string

/** Values of the variables that outlive a game, by id. */
export type Kept = Readonly<Record<string, Scalar>>

/** Those of some values that a game would keep: it has `keep` on them, and they are of their type. */
export function keptBy(game: Game, values: Kept): Kept {
  const fits = ({ id, keep, default: start }: Declared) => {
    const value = own(values, id)
    const isSound =
      typeof value === typeof start && (typeof value !== 'number' || Number.isFinite(value))
    return keep && isSound && value !== undefined
      ? [[id, typeof value === 'number' ? value + 0 : value] as const]
      : []
  }
  return Object.fromEntries(declaredIn(game).flatMap(fits))
}

type Declared = DocumentOf<typeof stats>['vars'][number]

const declaredIn = (game: Game): Declared[] => game.all(stats).flatMap(({ vars }) => vars)

/** A cell for each variable of the game, of its default's type. */
export class Variables {
  /** The default of each variable that has `keep`. */
  readonly keepable = new Map<string, Scalar>()
  private readonly cells = new Map<string, Cell<Scalar>>()
  private readonly game: Game

  constructor({ game, store }: Sim) {
    this.game = game
    for (const { id, keep, default: start } of declaredIn(game)) {
      if (keep) this.keepable.set(id, start)
      this.cells.set(id, store.cell(`var.${id}`, fieldStartingAt(start)))
    }
  }

  cell(id: string): Cell<Scalar> {
    return known(this.cells.get(id), `variable ${id}`)
  }

  /** Takes what earlier games left in the variables that are kept. */
  take(kept: Kept = {}): void {
    for (const [id, value] of Object.entries(keptBy(this.game, kept))) this.cell(id).value = value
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
