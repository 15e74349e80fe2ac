import { steeringOf } from '../../session/key-gate'
import { isSteering, NO_INPUT, type Ground, type InputFrame } from '../../sim/input-frame'

/**
 * Turns frames into the commands that make a tour's hands do the same. Unless it is `exact`, it
 * rounds directions and leaves out what seldom matters: steering keys, and a pointer at rest.
 */
export class Gestures {
  private last = NO_INPUT
  private down: readonly string[] = []
  private readonly held = { steer: 'steer off', aim: 'aim off', point: 'point off' }

  constructor(private readonly exact: boolean) {}

  /** The commands to give before a frame's step, and the one that takes the step if it is a click. */
  toward(frame: InputFrame): { before: string[]; click?: string | undefined } {
    const isRepeat =
      frame === this.last && frame.pressed.length === 0 && !frame.clicked && !frame.commands
    this.last = frame
    if (isRepeat) return { before: [] }
    const sent = (frame.commands ?? []).map(
      ({ command, ...args }) => `send ${JSON.stringify({ command, ...args })}`,
    )
    const before = [...this.keys(frame), ...this.sticks(frame), ...sent]
    const { clicked, target, point } = frame
    if (clicked && point && target !== undefined) {
      this.held.point = `point at ${point.join(' ')}`
      return { before, click: `click ${target} at ${point.join(' ')}` }
    }
    if (this.exact || clicked || frame.down.some((action) => !isSteering(action))) {
      before.push(...this.change('point', point ? `point at ${point.join(' ')}` : 'point off'))
    }
    return { before, click: clicked && point ? 'click' : undefined }
  }

  private keys({ down, pressed }: InputFrame): string[] {
    const matters = (action: string) => this.exact || !isSteering(action)
    const was = this.down
    this.down = down.filter(matters)
    const letGo = was.filter((action) => pressed.includes(action) || !down.includes(action))
    const taken = new Set([
      ...pressed.filter(matters),
      ...this.down.filter((action) => !was.includes(action)),
    ])
    const tapped = [...taken].filter((action) => !down.includes(action))
    return [
      ...letGo.map((action) => `release ${action}`),
      ...[...taken].map((action) => `hold ${action}`),
      ...tapped.map((action) => `release ${action}`),
    ]
  }

  private sticks({ move, aim }: InputFrame): string[] {
    const isImplied = this.pair(move) === this.pair(steeringOf(this.down))
    const isAiming = aim[0] !== 0 || aim[1] !== 0
    return [
      ...this.change('steer', isImplied ? 'steer off' : `steer ${this.pair(move)}`),
      ...this.change('aim', isAiming ? `aim ${this.pair(aim)}` : 'aim off'),
    ]
  }

  private change(what: keyof Gestures['held'], command: string): string[] {
    if (this.held[what] === command) return []
    this.held[what] = command
    return [command]
  }

  private pair(direction: Ground): string {
    return direction.map((part) => (this.exact ? part : Math.trunc(part * 1000) / 1000)).join(' ')
  }
}
