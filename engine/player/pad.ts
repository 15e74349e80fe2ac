import { hypot } from '../base/maths'
import { PAD_BUTTONS } from '../kit/documents/input-map'

export type Tilt = readonly [x: number, y: number]

export interface PadState {
  readonly buttons: readonly string[]
  /** The steering action that the left stick leans to, by which it works menus. */
  readonly lean: readonly string[]
  readonly move: Tilt | undefined
  readonly aim: Tilt | undefined
}

const DEAD_ZONE = 0.2
const LEAN = 0.6

/** A stick's tilt, from nothing at the edge of the dead zone to 1 at full tilt. */
export function tilt(x = 0, y = 0): Tilt | undefined {
  const length = hypot(x, y)
  if (length <= DEAD_ZONE) return undefined
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length
  return [x * scale, y * scale]
}

export function leanOf([x, y]: Tilt): string[] {
  if (hypot(x, y) < LEAN) return []
  if (Math.abs(x) > Math.abs(y)) return [x < 0 ? 'move_left' : 'move_right']
  return [y < 0 ? 'move_up' : 'move_down']
}

/** The first gamepad that is being used, if any is. */
export function readPad(pads: readonly (Pick<Gamepad, 'axes' | 'buttons'> | null)[]) {
  const states = pads.flatMap((pad): PadState[] => {
    if (!pad) return []
    const buttons = PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed)
    const move = tilt(pad.axes[0], pad.axes[1])
    return [{ buttons, lean: move ? leanOf(move) : [], move, aim: tilt(pad.axes[2], pad.axes[3]) }]
  })
  return states.find(({ buttons, move, aim }) => buttons.length > 0 || move || aim)
}
