import type { Site } from '../base/diagnostic'
import type { Entity, Scope, Value } from '../expr/value'
import type { Pilot, Play } from '../sim/pilot'

/** An Expr, or a constant in its place, linked to one simulation. */
export interface Expr<T extends Value> {
  readonly site: Site
  /** Throws a Failure if it reads a missing entity. Inside an action, that fails the action. */
  read(scope: Scope): T
  /** Leaves a warning and gives `fallback` if it fails. */
  readOr(scope: Scope, fallback: T): T
  /** `readOr` with `self` as the only root, for a component's parameters. Falls back to nothing: 0, false. */
  of(self: Entity): T
}

export interface Action {
  readonly site: Site
  /** Throws a Failure, having changed nothing, if it cannot be done. */
  perform(scope: Scope): void
  /** Whether what it began still goes on. A sequence waits for that, and nothing else does. */
  isUnderWay(scope: Scope): boolean
}

/** What a kit gives for an action in one place. */
export interface Performer {
  (scope: Scope): void
  readonly isUnderWay?: Action['isUnderWay']
}

/** For an action that takes time. `isUnderWay` is asked each tick, and must tell from the state. */
export const lasting = (
  perform: (scope: Scope) => void,
  isUnderWay: Action['isUnderWay'],
): Performer => Object.assign(perform, { isUnderWay })

export interface Actions {
  readonly list: readonly Action[]
  /** Performs each in turn. One that fails leaves a warning, and the rest go on. */
  run(scope: Scope): void
}

/** What a body keeps doing while it is in a state. It keeps what it knows in declared state. */
export interface Task {
  start?(self: Entity): void
  step?(self: Entity): void
  stop?(self: Entity): void
  /** The same as a Bot does it, by input. The Bot keeps `scope` up to date between steps. */
  play?(scope: Scope, pilot: Pilot): Play
}
