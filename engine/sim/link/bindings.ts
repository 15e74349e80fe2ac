import type { Site } from '../../base/diagnostic'
import { isObject } from '../../base/json'
import type { Random } from '../../base/random'
import type { Bindings, EntityStorage, Storage } from '../../expr/environment'
import type { Operand } from '../../expr/operand'
import type { Entity, Value } from '../../expr/value'
import { known } from '../known'
import type { Sim } from '../sim'
import { NumberColumn } from '../state/columns'
import { linkCall } from './calls'

/** Where the names in one Expr lie in one simulation. */
export class SimBindings implements Bindings {
  constructor(
    private readonly sim: Sim,
    private readonly site: Site,
    private readonly stream: () => Random,
  ) {}

  global(root: string, member = ''): Storage {
    const { sim } = this
    if (root === 'player') return { at: 'cell', cell: sim.entities.player }
    if (root === 'var') return { at: 'cell', cell: sim.variables.cell(member) }
    if (root === 'tune') return { at: 'constant', value: this.knob(member) }
    if (member === 'tick') return { at: 'cell', cell: sim.clock }
    if (member === 'seed') return { at: 'constant', value: sim.seed }
    return { at: 'getter', get: sim.handlers.get('gameMembers', member) }
  }

  isComponent(name: string): boolean {
    return this.sim.game.vocabulary.components.has(name)
  }

  entityMember(path: readonly string[]): EntityStorage {
    const { entities, stats, handlers, store } = this.sim
    const getter = (get: (entity: Entity) => Value) => ({ at: 'getter', get }) as const
    const name = path.join('.')
    if (name === 'alive') return getter((entity) => entities.isAlive(entity))
    if (name === 'pos') return getter((entity) => entities.whereabouts(entity))
    const stat = stats.all.get(name)
    if (stat) return { at: 'column', column: stat.column }
    const value = this.sim.values.columns.get(name)
    if (value) return getter((entity) => value.get(entity))
    const worked = handlers.find('entityMembers', name)
    if (worked) return getter(worked)

    const { plain, field } = known(store.columns.get(name), `entity member ${name}`)
    if (field.type === 'entity') {
      return getter((entity) => entities.withSerial(Number(plain.get(entity))))
    }
    if (plain instanceof NumberColumn) return { at: 'column', column: plain }
    const unset = field.type === 'number' ? 0 : field.type === 'bool' ? false : ''
    return getter((entity) => (plain.get(entity) ?? unset) as Value)
  }

  call(name: string, operands: readonly Operand[]): Operand {
    return linkCall(this.sim, name, operands, this, this.stream)
  }

  warn(code: string, message: string): void {
    this.sim.warnings.add(this.site, { code, message })
  }

  private knob(id: string): number {
    const knob = this.sim.game.names.in('knob').get(id)?.holder
    return Number(known(isObject(knob) ? knob.value : undefined, `knob ${id}`)) + 0
  }
}
