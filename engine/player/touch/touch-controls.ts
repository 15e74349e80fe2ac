import { hypot } from '../../base/maths'
import { el, type Markup } from '../../present/screens/markup'
import type { Hands } from '../hands'
import { tilt, type Tilt } from '../pad'
import type { TouchButton, TouchLayout } from './touch-layout'

/** The stick is at full tilt this far from its middle, as a share of its width. */
const REACH = 0.36
const STICK = ':stick'

/** A stick and buttons over the game, which tell Hands what each finger does. */
export class TouchControls {
  /** Whether the player is using a finger. Until they use anything, it is what the device suggests. */
  isInUse = matchMedia('(pointer: coarse)').matches
  private readonly fingers = new Map<number, { control: string; box: DOMRect }>()
  private knob: Tilt = [0, 0]

  constructor(
    private readonly hands: Hands,
    frame: HTMLElement,
    signal: AbortSignal,
  ) {
    const lift = ({ pointerId }: PointerEvent) => this.lift(pointerId)
    frame.addEventListener('pointerdown', (event) => this.land(event), { signal })
    window.addEventListener('pointermove', (event) => this.slide(event), { signal })
    window.addEventListener('pointerup', lift, { signal })
    window.addEventListener('pointercancel', lift, { signal })
    // The click that would follow a tap must not land on the screen that the tap opened.
    const swallow = (event: TouchEvent) => controlAt(event) && event.preventDefault()
    frame.addEventListener('touchstart', swallow, { signal, passive: false })
  }

  /** With the controls gone from under them, no finger holds anything. */
  liftAll(): void {
    for (const pointerId of this.fingers.keys()) this.lift(pointerId)
  }

  markup({ hasStick, buttons, tabs }: TouchLayout): Markup[] {
    const held = Array.from(this.fingers.values(), ({ control }) => control)
    const button = ({ action, label }: TouchButton) =>
      el(
        'button',
        { tabindex: '-1', 'data-touch': action, 'aria-pressed': String(held.includes(action)) },
        label,
      )
    const [x, y] = this.knob.map((share) => `${share * 100}%`)
    const knob = el('span', { style: `translate:${x} ${y}` })
    return [
      el('div', { class: 'touch tabs' }, ...tabs.map(button)),
      el('div', { class: 'touch buttons' }, ...buttons.map(button)),
      ...(hasStick
        ? [el('div', { class: 'touch stick', 'data-touch': STICK, 'aria-label': 'Stick' }, knob)]
        : []),
    ]
  }

  private land(event: PointerEvent): void {
    const element = controlAt(event)
    this.isInUse = event.pointerType !== 'mouse' || element !== undefined
    const control = element?.dataset.touch
    if (!element || control === undefined) return
    this.fingers.set(event.pointerId, { control, box: element.getBoundingClientRect() })
    if (control === STICK) this.slide(event)
    else this.hands.down('touch', control)
  }

  private slide({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = this.fingers.get(pointerId)
    if (finger?.control !== STICK) return
    const { left, top, width } = finger.box
    const x = ((clientX - left) / width - 0.5) / REACH
    const y = ((clientY - top) / width - 0.5) / REACH
    const beyond = Math.max(1, hypot(x, y))
    this.knob = [x / beyond, y / beyond]
    this.hands.thumb = tilt(x, y)
  }

  private lift(pointerId: number): void {
    const control = this.fingers.get(pointerId)?.control
    this.fingers.delete(pointerId)
    if (control === STICK) {
      this.knob = [0, 0]
      this.hands.thumb = undefined
    } else if (control !== undefined) this.hands.up('touch', control)
  }
}

const controlAt = (event: Event) =>
  event
    .composedPath()
    .find((each): each is HTMLElement => each instanceof HTMLElement && 'touch' in each.dataset)
