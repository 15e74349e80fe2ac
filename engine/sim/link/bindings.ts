import type { Site } from '../../base/diagnostic'
import { isObject } from '../../base/json'
import type { Random } from '../../base/random'
import { ScenePoint } from '../../base/vec3'
import type { Bindings, EntityStorage, Storage } from '../../expr/environment'
import type { Entity, Read, Scope, Value } from '../../expr/value'
import type { FieldShape } from '../../kit/field-shape'
import { present } from '../entities'
import { known } from '../known'
import type { Sim } from '../sim'
import { NumberColumn } from '../state/columns'

type Operand = (scope: Scope) => unknown

/** Where the names in one Expr lie in one simulation. */
export class SimBindings implements Bindings {
  constructor(
    private readonly sim: Sim,
    private readonly site: Site,
    private readonly stream: () => Random,
  ) {}

  global(root: string, member = ''): Storage {
    const { sim } = this
    if (root === 'player') return { at: 'getter', get: () => sim.player }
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

  call(name: string, args: readonly Read[]): Read {
    const declared = known(this.sim.game.vocabulary.functions.get(name), `function ${name}`)
    const operands = declared.args.map(([, field], i) =>
      this.operand(field, known(args[i], `argument for ${name}`), declared.returns),
    )
    const random = declared.draws && this.stream()
    const call = applied(
      this.sim.handlers.get('functions', name),
      random ? [() => random, ...operands] : operands,
    )
    if (declared.returns !== 'number') return call
    return (scope) => {
      const result = Number(call(scope))
      if (Number.isFinite(result)) return result + 0
      this.warn('expr.not_finite', `${name}() has no finite result here, so it counts as 0.`)
      return 0
    }
  }

  warn(code: string, message: string): void {
    this.sim.warnings.add(this.site, { code, message })
  }

  private operand({ type }: FieldShape, read: Read, returns: string): Operand {
    if (type === 'entity') return (scope) => present(Number(read(scope)))
    if (type !== 'vec3') return read
    // A function that gives no point cannot pass this one on, so one serves every call.
    const point = returns === 'vec3' ? undefined : new ScenePoint(0, 0, 0, '')
    return (scope) => this.sim.entities.pointOf(read(scope), point)
  }

  private knob(id: string): number {
    const knob = this.sim.game.names.in('knob').get(id)?.holder
    return Number(known(isObject(knob) ? knob.value : undefined, `knob ${id}`)) + 0
  }
}

/** Short calls make no array. */
function applied(handler: (...operands: unknown[]) => Value, operands: readonly Operand[]): Read {
  const [a, b, c] = operands
  if (!a) return () => handler()
  if (!b) return (scope) => handler(a(scope))
  if (!c) return (scope) => handler(a(scope), b(scope))
  if (operands.length === 3) return (scope) => handler(a(scope), b(scope), c(scope))
  return (scope) => handler(...operands.map((operand) => operand(scope)))
}
