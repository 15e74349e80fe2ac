import { clamp } from '#engine/base/maths'
import { sizeOf } from '#kits/maps/rows'
import type { Spot } from '#kits/world_tiles/nav/lines'
import type { Dispose } from '../../state/signal'
import type { Board } from './board'
import { BRUSH_SIZES, useMapEditor } from './state'
import {
  choose,
  deleteSelected,
  takeUp,
  TOOL_GROUPS,
  TOOLS,
  turnSelected,
  type Tool,
} from './tools'
import type { Pixel } from './vantage'

// What the pointer and the keys do on the board.

/** The type of what is dragged from the palette: a swatch's key. */
export const DRAGGED_SWATCH = 'application/x-gamewright-swatch'

export const ZOOM_STEP = 1.25
const LEAP_TILES = 5

/** What is dropped lands on one tile, however wide the brush is. */
const DROPPING: Tool = {
  ...TOOLS.brush,
  begin: (bench, at) => TOOLS.brush.begin({ ...bench, sizeTiles: 1 }, at),
}

const ARROWS: Readonly<Record<string, readonly [east: number, south: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

export function zoom(board: Board, factor: number, about?: Pixel): void {
  board.vantage.zoomBy(factor, about)
  board.redraw()
}

/** Puts the cursor on the tile at a point, or on the nearest, and shows that. */
export function goTo(board: Board, { x, z }: Spot): void {
  const { width, depth } = sizeOf(board.map)
  const middle = (at: number, size: number) => clamp(Math.floor(at), 0, size - 1) + 0.5
  const spot = { x: middle(x, width), z: middle(z, depth) }
  board.vantage.keepInView(spot)
  board.moveTo(spot)
}

function resizeBrush(by: number): void {
  const now = BRUSH_SIZES.findIndex((size) => size === useMapEditor.getState().sizeTiles)
  const sizeTiles = BRUSH_SIZES[now + by]
  if (sizeTiles) useMapEditor.setState({ sizeTiles })
}

/** The keys that work wherever the focus is in the editor, bar in a field. */
export function shortcutOf(
  board: Board,
  { key, shiftKey }: KeyboardEvent,
): (() => void) | undefined {
  const tool = TOOL_GROUPS.flat().find((id) => TOOLS[id].key === key.toUpperCase())
  if (tool) return () => takeUp(tool)
  const shortcuts: Record<string, () => void> = {
    t: () => turnSelected(shiftKey ? -1 : 1),
    g: () => useMapEditor.setState(({ showsGrid }) => ({ showsGrid: !showsGrid })),
    '[': () => resizeBrush(-1),
    ']': () => resizeBrush(1),
    '+': () => zoom(board, ZOOM_STEP),
    '=': () => zoom(board, ZOOM_STEP),
    '-': () => zoom(board, 1 / ZOOM_STEP),
    '0': () => board.fit(),
    delete: deleteSelected,
    backspace: deleteSelected,
    escape() {
      if (board.isPressed) board.cancel()
      else useMapEditor.setState({ selected: undefined, linkFrom: undefined })
    },
  }
  return shortcuts[key.toLowerCase()]
}

/** The arrows are the pointer, Enter is a click, and Space holds the button down until it is pressed again. */
function cursorKeyOf(
  board: Board,
  { key, shiftKey, repeat }: KeyboardEvent,
): (() => void) | undefined {
  const from = board.cursor ?? board.vantage.middle
  const [way, by] = [ARROWS[key], shiftKey ? LEAP_TILES : 1]
  if (way) {
    return () => {
      const to = ({ x, z }: Spot) => ({ x: x + way[0] * by, z: z + way[1] * by })
      if (useMapEditor.getState().tool === 'pan') board.vantage.lookAt(to(board.vantage.middle))
      goTo(board, to(from))
    }
  }
  if (key === 'Home') return () => goTo(board, { x: 0, z: 0 })
  if (key !== 'Enter' && key !== ' ') return undefined
  return () => {
    if (repeat) return
    if (board.isPressed) return board.release()
    board.press(from)
    if (key === 'Enter') board.release()
  }
}

export function listen(element: HTMLElement, board: Board): Dispose {
  const listening = new AbortController()
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, { signal: listening.signal, passive: false })
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = element.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }
  const pointerOf = (event: MouseEvent) => board.pointerAt(pixelOf(event), event.altKey)
  /** The point of the ground that the view is being dragged by. */
  let held: Spot | undefined

  on('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId)
    const pans = event.button !== 0 || useMapEditor.getState().tool === 'pan'
    if (pans) held = board.vantage.onPlane(pixelOf(event))
    else board.press(pointerOf(event))
  })
  on('pointermove', (event) => {
    if (held) board.vantage.bring(held, pixelOf(event))
    board.moveTo(pointerOf(event))
  })
  on('pointerup', () => {
    held = undefined
    board.release()
  })
  on('pointercancel', () => {
    held = undefined
    board.cancel()
  })
  on('contextmenu', (event) => event.preventDefault())
  on('wheel', (event) => {
    event.preventDefault()
    const notches =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : event.deltaY / 3
    // A pinch on a trackpad comes as a wheel with Control, in much smaller steps.
    zoom(board, ZOOM_STEP ** clamp(-notches * (event.ctrlKey ? 5 : 1), -2, 2), pixelOf(event))
  })
  on('keydown', (event) => {
    const act =
      event.ctrlKey || event.metaKey || event.altKey ? undefined : cursorKeyOf(board, event)
    if (act) event.preventDefault()
    act?.()
  })
  on('dragover', (event) => {
    if (!event.dataTransfer?.types.includes(DRAGGED_SWATCH)) return
    event.preventDefault()
    board.moveTo(pointerOf(event))
  })
  on('drop', (event) => {
    const swatch = event.dataTransfer?.getData(DRAGGED_SWATCH)
    if (!swatch) return
    event.preventDefault()
    choose(swatch)
    board.press(pointerOf(event), DROPPING)
    board.release()
    if (useMapEditor.getState().selected) takeUp('select')
    element.focus()
  })
  return () => listening.abort()
}
