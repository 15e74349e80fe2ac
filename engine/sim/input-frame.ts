/** A point or a direction on the ground, in world terms: never pixels, so a replay needs no camera. */
export type Ground = readonly [x: number, z: number]

/** Something that the player asks for, by ids only: `{command: 'make', recipe: 'rcp.campfire'}`. */
export type Command = { readonly command: string } & Readonly<
  Record<string, string | number | boolean>
>

export type Receipt = { readonly ok: true } | { readonly ok: false; readonly reason: string }

/** All that reaches the simulation from outside in one tick. */
export interface InputFrame {
  /** Where the player wants to go, of length 1 at most. */
  readonly move: Ground
  readonly aim: Ground
  readonly down: readonly string[]
  /** Actions that went down, and up, since the last tick. A quick tap is in both. */
  readonly pressed: readonly string[]
  readonly released: readonly string[]
  /** Where the pointer is, on a grid of 1/64 m. */
  readonly point?: Ground
  readonly clicked?: boolean
  /** What a click landed on: an entity's id, or `prop:` and a prop's id. */
  readonly target?: string
  readonly commands?: readonly Command[]
}

export const NO_INPUT: InputFrame = {
  move: [0, 0],
  aim: [0, 0],
  down: [],
  pressed: [],
  released: [],
}

/** Whether an input action is one of the four that make a frame's `move`. */
export const isSteering = (action: string): boolean => /^move_(up|down|left|right)$/.test(action)
