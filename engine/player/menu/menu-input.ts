import type { Controls, Rebindable } from '../controls'
import type { Hands } from '../hands'
import type { PadState } from '../pad'
import type { Menu } from './menu'

/** These work the menu whatever has been rebound, so that no player can lock themselves out. */
const FIXED: Readonly<Record<Rebindable, ReadonlyMap<string, string>>> = {
  keys: new Map([
    ['ArrowUp', 'move_up'],
    ['ArrowDown', 'move_down'],
    ['ArrowLeft', 'move_left'],
    ['ArrowRight', 'move_right'],
    ['Enter', 'confirm'],
    ['Space', 'confirm'],
    ['Escape', 'back'],
  ]),
  pad: new Map([
    ...['up', 'down', 'left', 'right'].map((way) => [way, `move_${way}`] as const),
    ['a', 'confirm'],
    ['b', 'back'],
  ]),
}
const WORKS_MENUS = [...FIXED.pad.values()]

/** The first of these that the game has no use for is the one that hints show. */
const OPENERS = { keys: ['KeyO', 'F1'], pad: ['select', 'rs', 'ls'] } as const

/** Keys that belong to the browser or the system. */
const RESERVED = /^(F\d+|Meta.*|OS.*|Unidentified|)$/

export const openersOf = (controls: Controls, device: Rebindable): string[] =>
  OPENERS[device].filter((control) => controls.actionsOf(device, control).length === 0)

/** Gives the menu the keys and the pad while it is open, and keeps them from the game. */
export class MenuInput {
  /** Whether the pad still holds something that went down for the menu. */
  hasPad = false
  private held: readonly string[] = []

  /** With no `open`, no control opens the menu. */
  constructor(
    private readonly menu: Menu,
    private readonly hands: Hands,
    private readonly open: (() => void) | undefined,
  ) {}

  keyDown(event: KeyboardEvent): void {
    const { menu } = this
    const { code, repeat, metaKey, ctrlKey, altKey } = event
    const isShortcut = metaKey || ((ctrlKey || altKey) && !/^(Control|Alt)/.test(code))
    if (isShortcut) return
    const wasOpen = menu.isOpen
    const isStale = repeat && (menu.capture || !this.actionOf('keys', code)?.startsWith('move_'))
    const isUsed = isStale ? wasOpen : this.take('keys', code)
    if (isUsed) event.preventDefault()
    if (isUsed || wasOpen) event.stopImmediatePropagation()
  }

  /** Call once a frame. */
  poll(pad: PadState | undefined): void {
    const { held, menu } = this
    this.held = pad ? [...pad.buttons, ...pad.lean] : []
    const control = this.held.find((each) => !held.includes(each))
    const wasOpen = menu.isOpen
    if (control !== undefined && !pad?.lean.includes(control)) this.take('pad', control)
    else if (control !== undefined && wasOpen && !menu.capture) menu.press(control)
    this.hasPad = wasOpen || menu.isOpen || (this.hasPad && !!pad?.buttons.length)
  }

  private take(device: Rebindable, control: string): boolean {
    const { menu, hands, open } = this
    const isOpener = openersOf(hands.controls, device)
      .slice(0, device === 'pad' ? 1 : 2)
      .includes(control)
    if (!menu.isOpen && !(open && isOpener)) return false
    hands.onPad = device === 'pad'
    const action = this.actionOf(device, control)
    if (!menu.isOpen) open?.()
    else if (menu.capture && control !== 'Escape') {
      if (RESERVED.test(control)) return false
      menu.capture.take(device, control)
    } else if (action !== undefined) menu.press(action)
    else if (isOpener) menu.close()
    else return false
    return true
  }

  private actionOf(device: Rebindable, control: string): string | undefined {
    const bound = this.hands.controls.actionsOf(device, control)
    return FIXED[device].get(control) ?? bound.find((action) => WORKS_MENUS.includes(action))
  }
}
