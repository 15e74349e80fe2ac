import type { Entity } from '../expr/value'
import { stats } from '../kit/documents/entities'
import { field } from '../kit/field'
import { known } from './known'
import type { Sim } from './sim'
import type { Column } from './state/columns'

/** The strings that every entity has, each empty until it is set. */
export class Values {
  readonly columns = new Map<string, Column<string>>()

  constructor(private readonly sim: Sim) {
    for (const { id } of sim.game.all(stats).flatMap(({ values }) => values)) {
      this.columns.set(id, sim.store.column(`value.${id}`, field.string(id)))
    }
  }

  set(entity: Entity, name: string, to: string): void {
    const column = known(this.columns.get(name), `value ${name}`)
    this.sim.witness?.wrote({ entity, name, from: column.get(entity), to })
    column.set(entity, to)
  }
}
