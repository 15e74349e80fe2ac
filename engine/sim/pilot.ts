import type { JsonObject } from '../base/json'
import type { Random } from '../base/random'
import type { Vec3 } from '../base/vec3'
import type { Entity } from '../expr/value'
import type { InputFrame, Receipt } from './input-frame'

// What a kit's tour verbs and bots are written against.

/** What a player does in one step. Presses and releases follow from how `down` changes. */
export type Intent = Partial<Omit<InputFrame, 'pressed' | 'released'>>

/** Yields one intent a step, and reads the simulation between. A thrown Failure fails the tour. */
export type Play = Generator<Intent, void, void>

/** A condition of a tour command. An event that meets it is used up. */
export interface Watch {
  readonly text: string
  met(): boolean
}

export interface Pilot {
  /** For a bot's choices. It is no part of the state, as the frames record what was chosen. */
  readonly random: Random
  /** The answers to the commands of the last step. */
  readonly receipts: readonly Receipt[]
  /** Performs an action from outside the game, and marks the Run as staged. */
  stage(action: JsonObject & { action: string }): void
}

/** Something that a tour or a click names. */
export interface Subject {
  /** An entity's id, or one such as `prop:pine.17` that finds this very thing again. */
  readonly id: string
  readonly pos: Vec3
  /** NOBODY for what is not an entity. */
  readonly entity: Entity
}
