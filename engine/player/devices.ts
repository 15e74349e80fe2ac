import { MOUSE_BUTTONS } from '../kit/documents/input-map'
import type { Hands } from './hands'
import { readPad, type PadState } from './pad'

export interface DeviceOptions {
  /** What must have the focus for keys and the gamepad to count. */
  readonly frame: HTMLElement
  readonly canvas: HTMLElement
  /** Whether the game is all there is on the page, and so takes keys wherever the focus is. */
  readonly ownsPage: boolean
  /** The player did something on purpose, after which a page may make sound. */
  readonly onGesture: () => void
  readonly signal: AbortSignal
}

/** Chromium alone can say what is printed on each key. */
interface LayoutNavigator extends Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
}

/** Tells Hands what the keyboard and the pointer do, and reads the gamepad. */
export class Devices {
  layout: ReadonlyMap<string, string> | undefined

  constructor(
    private readonly hands: Hands,
    private readonly options: DeviceOptions,
  ) {
    this.listenToKeys()
    this.listenToPointer()
    const { keyboard }: LayoutNavigator = navigator
    // A frame of another origin is refused the layout, and its keys keep their US names.
    keyboard?.getLayoutMap().then(
      (layout) => (this.layout = layout),
      () => undefined,
    )
  }

  pad(): PadState | undefined {
    const { frame, ownsPage, onGesture } = this.options
    if (!document.hasFocus() || !(ownsPage || frame.matches(':focus-within'))) return undefined
    let pad: PadState | undefined
    try {
      pad = readPad(navigator.getGamepads())
    } catch {
      // Plain HTTP and some frames are refused the gamepad.
    }
    if (pad?.buttons.length) onGesture()
    return pad
  }

  private listenToKeys(): void {
    const { hands } = this
    const { frame, ownsPage, onGesture, signal } = this.options
    const source = ownsPage ? document.documentElement : frame
    const onKeyDown = (event: KeyboardEvent) => {
      const isShortcut = (event.ctrlKey || event.altKey) && !this.isModifierBound(event)
      if (event.metaKey || isShortcut) return
      onGesture()
      const isBound = event.repeat
        ? hands.controls.actionsOf('keys', event.code).length > 0
        : hands.down('keys', event.code)
      if (isBound) event.preventDefault()
    }
    const onKeyUp = ({ key, code }: KeyboardEvent) => {
      // On a Mac, keys that come up while Command is down are never reported.
      if (key === 'Meta') hands.release()
      else hands.up('keys', code)
    }
    source.addEventListener('keydown', onKeyDown, { signal })
    source.addEventListener('keyup', onKeyUp, { signal })
    frame.addEventListener('blur', () => hands.release(), { signal })
    window.addEventListener('blur', () => hands.release(), { signal })
  }

  private isModifierBound({ ctrlKey }: KeyboardEvent): boolean {
    const name = ctrlKey ? 'Control' : 'Alt'
    const { controls } = this.hands
    return ['Left', 'Right'].some((side) => controls.actionsOf('keys', name + side).length > 0)
  }

  private listenToPointer(): void {
    const { hands } = this
    const { frame, canvas, onGesture, signal } = this.options
    const pixelOf = ({ offsetX, offsetY }: MouseEvent) => [offsetX, offsetY] as const
    const buttonOf = ({ button }: MouseEvent) => MOUSE_BUTTONS[button] ?? ''
    const takeFocus = (event: MouseEvent) => {
      // Left alone, the focus would go to the widget that was clicked, and be lost along with it.
      event.preventDefault()
      frame.focus({ preventScroll: true })
      onGesture()
    }
    // Pointer events say nothing of a second button that goes down while one is held.
    const onMouseDown = (event: MouseEvent) => {
      hands.pointAt(pixelOf(event))
      hands.down('mouse', buttonOf(event))
      if (event.button === 0) hands.click(pixelOf(event))
    }
    frame.addEventListener('mousedown', takeFocus, { signal })
    frame.addEventListener('touchend', onGesture, { signal })
    frame.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
    canvas.addEventListener('mousedown', onMouseDown, { signal })
    canvas.addEventListener('pointermove', (event) => hands.pointAt(pixelOf(event)), { signal })
    canvas.addEventListener('pointerleave', () => hands.pointAt(undefined), { signal })
    window.addEventListener('mouseup', (event) => hands.up('mouse', buttonOf(event)), { signal })
  }
}
