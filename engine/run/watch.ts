import { Failure } from '../base/failure'
import { checkExpr, type ExprProblem } from '../expr/index'
import { Scope, type Value, type ValueType } from '../expr/value'
import { Environments } from '../kit/environments'
import type { Expr } from '../kit/linked'
import type { Game } from '../sim/game'
import type { Sim } from '../sim/sim'
import { LOOKED_AT } from './readings'
import { isChange, type Mark, type RunObserver } from './run'
import { PointLane, SpanLane } from './trace/lanes'
import { Series } from './trace/series'

const OUTERMOST = new Scope()

/** The type of an Expr that is to be watched, or why it cannot be. */
export function checkWatch(
  game: Game,
  src: string,
): { type: ValueType } | { problem: ExprProblem } {
  const environment = { ...new Environments(game.names).outermost, looksOnly: true }
  const { type = 'entity', problems } = checkExpr(src, environment, undefined, game.names)
  const [problem] = problems
  if (problem) return { problem }
  if (type !== 'entity' && type !== 'vec3') return { type }
  const message = 'A watch needs a number, a bool or a string.'
  const hint = 'Watch a member of it, such as `.x`.'
  return { problem: { code: 'run.watch', message, hint, start: 0, end: src.length } }
}

/** What an Expr was at each step. Let it observe a Recorder, or a Playback from the start. */
export class WatchTrack implements RunObserver {
  /** The last step that it has seen. */
  steps = 0
  /** What it is at that step. Undefined where it cannot be read, as when its entity is missing. */
  latest: Value | undefined
  /** A number as itself and a bool as 0 or 1. */
  readonly numbers = new Series()
  /** A string as itself, and a bool as `true` or nothing. */
  readonly spans = new SpanLane()
  /** Each step at which it turned true. */
  readonly rises = new PointLane()
  private linked: { sim: Sim; expr: Expr<Value> } | undefined

  constructor(readonly src: string) {}

  stepped(sim: Sim, step: number): void {
    const value = this.read(sim)
    this.steps = step
    if (value === this.latest) return
    this.latest = value
    if (value === true) this.rises.add(step, step)
    if (typeof value !== 'string') this.numbers.set(step, Number(value))
    if (typeof value !== 'number')
      this.spans.set(step, value === true ? 'true' : typeof value === 'string' ? value : '')
  }

  marked(sim: Sim, mark: Mark): void {
    if (isChange(mark)) this.stepped(sim, mark.step)
  }

  private read(sim: Sim): Value | undefined {
    try {
      if (this.linked?.sim !== sim) this.linked = { sim, expr: sim.look(this.src, LOOKED_AT) }
      return this.linked.expr.read(OUTERMOST)
    } catch (error) {
      if (error instanceof Failure) return undefined
      throw error
    }
  }
}
