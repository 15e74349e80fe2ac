import { canonicalJson } from '../base/json'
import { mapValues } from '../base/records'
import { NO_INPUT, type Command, type Ground, type InputFrame } from '../sim/input-frame'

const sameList = <T>(a: readonly T[] | undefined, b: readonly T[] | undefined): boolean =>
  a === b || (!!a && !!b && a.length === b.length && a.every((entry, i) => entry === b[i]))

const sameCommands = (a: readonly Command[] = [], b: readonly Command[] = []): boolean =>
  a.length === b.length && (a.length === 0 || canonicalJson(a) === canonicalJson(b))

export const sameFrame = (a: InputFrame, b: InputFrame): boolean =>
  a === b ||
  (sameList(a.move, b.move) &&
    sameList(a.aim, b.aim) &&
    sameList(a.down, b.down) &&
    sameList(a.pressed, b.pressed) &&
    sameList(a.released, b.released) &&
    sameList(a.point, b.point) &&
    !a.clicked === !b.clicked &&
    a.target === b.target &&
    sameCommands(a.commands, b.commands))

/** JSON has no -0, NaN or infinity, so a frame that held one would not replay from a file. */
const storable = (value: number): number => (Number.isFinite(value) ? value + 0 : 0)

const ground = ([x, z]: Ground): Ground => [storable(x), storable(z)]

const command = (given: Command): Command => ({
  ...mapValues(given, (value) => (typeof value === 'number' ? storable(value) : value)),
  command: given.command,
})

/**
 * A frame as a Run keeps it: a copy that survives JSON, sharing with the frame before it whatever
 * did not change, since a long run holds a great many.
 */
export function keptFrame(frame: Partial<InputFrame>, before: InputFrame): InputFrame {
  const direction = (key: 'move' | 'aim') => {
    const value = frame[key] ?? NO_INPUT[key]
    return sameList(value, before[key]) ? before[key] : ground(value)
  }
  const actions = (key: 'down' | 'pressed' | 'released') => {
    const value = frame[key] ?? NO_INPUT[key]
    return sameList(value, before[key]) ? before[key] : [...value]
  }
  const { point, clicked, target, commands } = frame
  return {
    move: direction('move'),
    aim: direction('aim'),
    down: actions('down'),
    pressed: actions('pressed'),
    released: actions('released'),
    ...(point && { point: sameList(point, before.point) ? before.point : ground(point) }),
    ...(clicked && { clicked }),
    ...(target !== undefined && { target }),
    ...(commands?.length && { commands: commands.map(command) }),
  }
}

/** A frame as files hold it: only what differs from no input at all. */
export function briefFrame(frame: InputFrame): Partial<InputFrame> {
  const { move, aim, down, pressed, released, ...rare } = frame
  return {
    ...(!sameList(move, NO_INPUT.move) && { move }),
    ...(!sameList(aim, NO_INPUT.aim) && { aim }),
    ...(down.length > 0 && { down }),
    ...(pressed.length > 0 && { pressed }),
    ...(released.length > 0 && { released }),
    ...rare,
  }
}
