import { hypot } from '../base/maths'
import type { OverlayListener } from '../present/screens/overlay'
import type { Stage } from '../present/stage'
import { steeringOf, type SessionIntent } from '../session/key-gate'
import type { Ground } from '../sim/input-frame'
import type { Controls, Device } from './controls'
import { leanOf, type PadState, type Tilt } from './pad'

type Pixel = readonly [x: number, y: number]

const GRID = 64

/** Rounds towards 0, so that a direction never grows past length 1. Adding 0 turns -0 into 0. */
const onGrid = (value: number) => Math.trunc(value * GRID + Math.sign(value) * 1e-6) / GRID + 0

function quantised([x, z]: Ground): Ground {
  const scale = 1 / Math.max(1, hypot(x, z))
  return [onGrid(x * scale), onGrid(z * scale)]
}

/** What the player has done since the last step, whatever the device. It touches no DOM. */
export class Hands implements OverlayListener {
  /** Whether the gamepad was used last, so that hints name its buttons. */
  onPad = false
  /** The tilt of the stick on a touch screen, while a thumb is on it. */
  thumb: Tilt | undefined
  private readonly held = new Map<string, readonly string[]>()
  private readonly taps = new Set<string>()
  private pointer: Pixel | undefined
  private clickedAt: Pixel | undefined
  private onScreen: Pick<SessionIntent, 'hover' | 'choose'> = {}

  constructor(public controls: Controls) {}

  /** Gives whether the game has a use for the control. */
  down(device: Device, control: string): boolean {
    const actions = this.controls.actionsOf(device, control)
    if (actions.length === 0) return false
    const name = `${device}:${control}`
    const already = [...this.held.values()].flat()
    for (const action of actions) if (!already.includes(action)) this.taps.add(action)
    this.held.set(name, actions)
    this.onPad = false
    return true
  }

  up(device: Device, control: string): void {
    this.held.delete(`${device}:${control}`)
  }

  pointAt(pixel: Pixel | undefined): void {
    this.pointer = pixel
  }

  click(pixel: Pixel): void {
    this.pointer = this.clickedAt = pixel
    this.onPad = false
  }

  hover(key: string): void {
    this.onScreen = { ...this.onScreen, hover: key }
  }

  choose(key: string): void {
    this.onScreen = { ...this.onScreen, choose: key }
  }

  press(action: string): void {
    this.taps.add(action)
  }

  /** Lets go of everything that is held. A tap that has been made still counts. */
  release(): void {
    this.held.clear()
    this.pointer = this.thumb = undefined
  }

  /** Forgets what was latched for the next step. */
  dropTaps(): void {
    this.taps.clear()
    this.clickedAt = undefined
    this.onScreen = {}
  }

  /** One step's input, in the world's terms. */
  poll(stage: Pick<Stage, 'pick' | 'toWorld'>, pad?: PadState): SessionIntent {
    const onPad = pad?.buttons.flatMap((button) => this.controls.actionsOf('pad', button)) ?? []
    const lean = this.thumb ? leanOf(this.thumb) : (pad?.lean ?? [])
    const down = [...new Set([...[...this.held.values()].flat(), ...onPad, ...lean])]
    const steering = this.thumb ?? pad?.move ?? steeringOf(down)
    const inWorld = (tilt: Tilt) => quantised(stage.toWorld(tilt))
    const isSteering = steering[0] !== 0 || steering[1] !== 0
    if (pad) this.onPad = true
    // A pointer at rest slides over the ground as the camera moves, and would aim by accident.
    if ((isSteering && !this.controls.pointerAims) || pad) this.pointer = undefined
    const intent = {
      down,
      taps: [...this.taps],
      move: isSteering ? inWorld(steering) : undefined,
      aim: pad?.aim && inWorld(pad.aim),
      ...this.pointing(stage),
      ...this.onScreen,
    }
    this.dropTaps()
    return intent
  }

  private pointing(stage: Pick<Stage, 'pick'>): SessionIntent {
    const pixel = this.clickedAt ?? this.pointer
    const picked = pixel && stage.pick(...pixel)
    if (!picked) return {}
    const point: Ground = [onGrid(picked.point[0]), onGrid(picked.point[1])]
    return this.clickedAt ? { point, clicked: true, target: picked.target } : { point }
  }
}
