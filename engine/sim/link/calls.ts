// A call between closures costs more than most functions do, so one closure makes a whole call. What
// it needs beside the handler is in methods, which an engine inlines.
import type { Random } from '../../base/random'
import { ScenePoint } from '../../base/vec3'
import type { Warner } from '../../expr/arithmetic'
import { Operand, valueOf } from '../../expr/operand'
import type { Read, Scope, Value } from '../../expr/value'
import { present, type Entities } from '../entities'
import { known } from '../known'
import type { Sim } from '../sim'

type Handler = (...args: unknown[]) => Value

/** What one place hands to a function, as the type that the function declares. */
class Argument {
  private readonly isEntity: boolean
  private readonly isPoint: boolean
  /** A function that gives no point cannot pass this one on, so one serves every call. */
  private readonly point: ScenePoint | undefined

  constructor(
    private readonly entities: Entities,
    private readonly operand: Operand,
    type: string,
    returns: string,
  ) {
    this.isEntity = type === 'entity'
    this.isPoint = type === 'vec3'
    this.point = this.isPoint && returns !== 'vec3' ? new ScenePoint(0, 0, 0, '') : undefined
  }

  read(scope: Scope): Value {
    const value = valueOf(this.operand, scope)
    if (typeof value !== 'number') return value
    if (this.isPoint) return this.entities.pointOf(value, this.point)
    return this.isEntity ? present(value) : value + 0
  }
}

/** Sees that a number which a function gives is finite, and is not -0. */
class Result {
  constructor(
    private readonly name: string,
    private readonly warner: Warner,
  ) {}

  of(value: Value): Value {
    if (typeof value !== 'number') return value
    if (Number.isFinite(value)) return value + 0
    const message = `${this.name}() has no finite result here, so it counts as 0.`
    this.warner.warn('expr.not_finite', message)
    return 0
  }
}

/** Short calls make no array. */
function applied(handler: Handler, args: readonly Argument[], result: Result): Read {
  const [a, b, c] = args
  if (!a) return () => result.of(handler())
  if (!b) return (scope) => result.of(handler(a.read(scope)))
  if (!c) return (scope) => result.of(handler(a.read(scope), b.read(scope)))
  if (args.length === 3)
    return (scope) => result.of(handler(a.read(scope), b.read(scope), c.read(scope)))
  return (scope) => result.of(handler(...args.map((arg) => arg.read(scope))))
}

/** A call of a vocabulary function. `stream` is asked for only if the function draws. */
export function linkCall(
  { game, handlers, entities }: Sim,
  name: string,
  operands: readonly Operand[],
  warner: Warner,
  stream: () => Random,
): Operand {
  const { args, returns, draws } = known(game.vocabulary.functions.get(name), `function ${name}`)
  const handler = handlers.get('functions', name)
  const given = args.map(
    ([, { type }], at) =>
      new Argument(entities, known(operands[at], `argument for ${name}`), type, returns),
  )
  const drawing = draws ? handler.bind(undefined, stream()) : handler
  const read = applied(drawing, given, new Result(name, warner))
  return returns === 'vec3' ? Operand.opaque(read) : Operand.scalar(read)
}
