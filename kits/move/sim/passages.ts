import type { Entity } from '#engine/expr/value'
import type { Intent } from '#engine/sim/pilot'
import type { Spot } from '../../world_tiles/nav/lines'
import type { Gait } from '../tasks'

export interface Goal extends Spot {
  readonly scene: string
  readonly withinM: number
}

/** What a kit with doors and drawn routes knows of the way. */
export interface Passages {
  /** Sets a body out for the first door on its way, if the way has one, and says whether it did. */
  send(entity: Entity, goal: Goal, gait: Gait): boolean
  /** Whether a body stands in the door that it was sent to. */
  isAtDoor(entity: Entity): boolean
  /** Like `send`, for a tour, which takes the player through that door. */
  lead(goal: Goal): Generator<Intent, boolean, void>
  /** The tiles that a path should go round, so as not to leave the scene by mistake. */
  doorTiles(scene: string): readonly number[]
  /** The stops that were drawn for a body, if any. */
  routeOf(entity: Entity): readonly Spot[]
}
