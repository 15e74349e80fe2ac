import { Failure } from '../../base/failure'
import { didYouMean } from '../../base/nearest'
import type { SessionIntent } from '../../session/session'
import type { Command, Ground } from '../../sim/input-frame'
import type { Subject } from '../../sim/pilot'
import type { Sim } from '../../sim/sim'

const POINTER_STEPS_PER_M = 64

const onGrid = (metres: number) => Math.round(metres * POINTER_STEPS_PER_M) / POINTER_STEPS_PER_M

export const pointerAt = (x: number, z: number): Ground => [onGrid(x), onGrid(z)]

const joined = (own: readonly string[], more: readonly string[] | undefined) =>
  more ? [...new Set([...own, ...more])] : own

/** What a tour names, or a Failure that says what there is instead. */
export function subjectCalled(sim: Sim, name: string): Subject {
  const subject = sim.subject(name)
  if (subject) return subject
  const ids = sim.entities.all.living().map((entity) => sim.entities.id.get(entity))
  const hint = name.includes(':') || name.startsWith('arch.') ? undefined : didYouMean(name, ids)
  throw new Failure('tour.missing_subject', `There is no ${name} here.`, hint)
}

/** What a tour keeps doing from one command to the next. */
export class Hands {
  down: readonly string[] = []
  move: Ground | undefined
  aim: Ground | undefined
  point: Ground | undefined
  /** The id of what the pointer follows. */
  following: string | undefined
  /** Sent with the next step. */
  commands: readonly Command[] = []

  /** As with a key, an action that goes down and up between two steps is still pressed. */
  private taps: readonly string[] = []

  hold(action: string): void {
    if (this.down.includes(action)) return
    this.down = [...this.down, action]
    this.taps = [...new Set([...this.taps, action])]
  }

  release(action: string | undefined): void {
    this.down = this.down.filter((held) => action !== undefined && held !== action)
  }

  pointAt(point: Ground | undefined, following?: string): void {
    this.point = point
    this.following = following
  }

  /** One step's input: what a command does, over what is held. */
  with(intent: SessionIntent, sim: Sim): SessionIntent {
    // Once what it followed is gone, the pointer stays where that last was.
    const followed = this.following === undefined ? undefined : sim.subject(this.following)
    if (followed) this.point = pointerAt(followed.pos.x, followed.pos.z)
    const { down, taps, move, aim, point, commands } = this
    if (down.length + taps.length + commands.length === 0 && !move && !aim && !point) return intent
    this.commands = []
    this.taps = []
    return {
      move,
      aim,
      point,
      ...intent,
      down: joined(down, intent.down),
      taps: joined(taps, intent.taps),
      commands: [...commands, ...(intent.commands ?? [])],
    }
  }
}
