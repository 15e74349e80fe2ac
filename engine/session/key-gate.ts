import type { Ground, InputFrame } from '../sim/input-frame'
import type { Intent } from '../sim/pilot'

/** One step of what a person or a tour does. */
export interface SessionIntent extends Intent {
  /** Actions that went down since the last step, though they may be up, or down again, by now. */
  readonly taps?: readonly string[]
  /** The key of the button or row that the pointer has moved on to, and of one that it clicked. */
  readonly hover?: string
  readonly choose?: string
}

const NONE: readonly string[] = []
const STILL: Ground = [0, 0]
const STEERING = ['move_up', 'move_down', 'move_left', 'move_right']

const without = (actions: readonly string[], others: readonly string[]) =>
  actions.length === 0 || others.length === 0
    ? actions
    : actions.filter((action) => !others.includes(action))

const joined = (actions: readonly string[], others: readonly string[]) =>
  others.length === 0 ? actions : [...without(actions, others), ...others]

/** Where the steering actions lead, of length 1 or 0, with up as -Z. */
export function steeringOf(down: readonly string[]): Ground {
  if (down.length === 0) return STILL
  const [up, back, left, right] = STEERING.map((action) => down.includes(action))
  const x = Number(right) - Number(left)
  const z = Number(back) - Number(up)
  return x !== 0 && z !== 0 ? [x * Math.SQRT1_2, z * Math.SQRT1_2] : [x, z]
}

/** Turns what is held into presses and releases, and keeps from the game what a screen took. */
export class KeyGate {
  private held = NONE
  private heldInGame = NONE
  /** Held while a screen had the keys. The game sees none of them until it has been let go. */
  private taken = NONE
  /** Steering that the game has seen, and that has not come up since. No screen takes it. */
  private walking = NONE

  /** The actions that went down with this intent. Call it once a step, before `pass` or `block`. */
  press({ down = NONE, taps = NONE }: SessionIntent): readonly string[] {
    const pressed = joined(without(down, this.held), taps)
    this.held = down
    if (this.walking.length > 0) {
      this.walking = without(this.walking, taps).filter((action) => down.includes(action))
    }
    return pressed
  }

  /** The game's frame, when it has the keys. */
  pass(intent: SessionIntent, struck: readonly string[]): InputFrame {
    const pressed = joined(struck, without(this.walking, this.heldInGame))
    if (this.taken.length > 0) {
      this.taken = without(this.taken, pressed).filter((action) => this.held.includes(action))
    }
    const down = without(this.held, this.taken)
    const released = without(joined(this.heldInGame, pressed), down)
    const isSteeringTaken = this.taken.some((action) => STEERING.includes(action))
    const move = isSteeringTaken ? STILL : (intent.move ?? steeringOf(down))
    const { aim = STILL, point, clicked, target, commands } = intent
    this.heldInGame = down
    this.walking = down.length === 0 ? NONE : down.filter((action) => STEERING.includes(action))
    return {
      move,
      aim,
      down,
      pressed,
      released,
      ...(point && { point }),
      ...(clicked && { clicked, ...(target !== undefined && { target }) }),
      ...(commands?.length && { commands }),
    }
  }

  /** A screen has the keys for this step. */
  block(): void {
    this.taken = without(this.held, this.walking)
  }

  /** The game's frame while a screen has the keys: it only lets go of what was held. */
  idle(commands: Intent['commands']): InputFrame {
    const released = this.heldInGame
    this.heldInGame = NONE
    const frame = { move: STILL, aim: STILL, down: NONE, pressed: NONE, released }
    return commands?.length ? { ...frame, commands } : frame
  }

  /** Another game has begun, which knows of no key. */
  forget(): void {
    this.heldInGame = this.walking = NONE
  }
}
