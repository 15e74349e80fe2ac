import type { TileMap } from '#kits/maps/map'
import {
  AT_ORIGIN,
  doorstep,
  middleOf,
  rectOf,
  spotOf,
  spotsIn,
  type Rect,
} from '#kits/maps/shapes'
import type { Spot } from '#kits/world_tiles/nav/lines'
import { tileAt, VOID, type Terrain } from '#kits/world_tiles/terrain'
import { handleOf } from './model/arranging'
import { isSame, piecesOf, type Piece } from './model/pieces'
import type { Tile } from './model/tiles'
import type { Pixel, Vantage } from './vantage'

/** All that the editor draws over the picture. */
export interface Markings {
  readonly map: TileMap
  readonly terrain: Terrain
  readonly showsGrid: boolean
  /** The tiles that a click would change. */
  readonly brush: readonly Tile[]
  readonly hovered: Piece | undefined
  readonly selected: Piece | undefined
  /** The ids of entities that have no picture of their own. */
  readonly unseen: ReadonlySet<string>
}

// These lie on the game's own colours, so they are the same in both themes.
export const INKS = {
  entities: '#5cb8ff',
  props: '#5cb8ff',
  doors: '#ffb454',
  places: '#ff8fb8',
  areas: '#c9a2ff',
} as const
const SHADE = '#10141acc'
const WHITE = '#ffffff'

const LEAST_GRID_PX = 11
const LEAST_LABEL_PX = 16

class Overlay {
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly vantage: Vantage,
    private readonly terrain: Terrain,
  ) {}

  at(spot: Spot, under = spot): Pixel {
    return this.vantage.pixelOn(this.terrain, spot, under)
  }

  /** Adds a rectangle to the path, lying at the height of its middle. */
  trace(rect: Rect): void {
    const { left, top, width, depth } = rect
    const corner = (east: number, south: number) =>
      this.at({ x: left + east * width, z: top + south * depth }, middleOf(rect))
    this.pen.moveTo(...corner(0, 0))
    for (const next of [corner(1, 0), corner(1, 1), corner(0, 1)]) this.pen.lineTo(...next)
    this.pen.closePath()
  }

  /** Strokes the path over a dark line, so that it shows on any ground. */
  stroke(ink: string, width: number): void {
    const { pen } = this
    Object.assign(pen, { strokeStyle: '#10141a66', lineWidth: width + 2 }).stroke()
    Object.assign(pen, { strokeStyle: ink, lineWidth: width }).stroke()
  }

  box(rect: Rect, ink: string, width: number, wash = '22'): void {
    this.pen.beginPath()
    this.trace(rect)
    Object.assign(this.pen, { fillStyle: ink + wash }).fill()
    this.stroke(ink, width)
  }

  through(spots: readonly Spot[], ink: string, dashes: number[] = []): void {
    const { pen } = this
    pen.beginPath()
    for (const spot of spots) pen.lineTo(...this.at(spot))
    pen.setLineDash(dashes)
    this.stroke(ink, 1.5)
    pen.setLineDash([])
  }

  dot([x, y]: Pixel, radius: number, ink: string, text = ''): void {
    const { pen } = this
    pen.beginPath()
    pen.arc(x, y, radius, 0, 2 * Math.PI)
    Object.assign(pen, { fillStyle: ink }).fill()
    Object.assign(pen, { strokeStyle: SHADE, lineWidth: 1.5 }).stroke()
    Object.assign(pen, { fillStyle: '#10141a' }).fillText(text, x, y + 0.5)
  }

  arrow(from: Spot, to: Spot, ink: string): void {
    const [tail, tip] = [this.at(from, to), this.at(to)]
    const angle = Math.atan2(tip[1] - tail[1], tip[0] - tail[0])
    const barb = (turn: number): Pixel => [
      tip[0] - 7 * Math.cos(angle + turn),
      tip[1] - 7 * Math.sin(angle + turn),
    ]
    this.pen.beginPath()
    for (const pixel of [tail, tip, barb(0.5), tip, barb(-0.5)]) this.pen.lineTo(...pixel)
    this.stroke(ink, 1.5)
  }

  /** Below a rectangle, where it hides least of what stands in it. */
  label(rect: Rect, text: string, ink: string): void {
    const { pen } = this
    const middle = middleOf(rect)
    const [x, y] = this.at({ x: middle.x, z: rect.top + rect.depth }, middle)
    const width = pen.measureText(text).width + 10
    pen.beginPath()
    pen.roundRect(x - width / 2, y + 4, width, 16, 4)
    Object.assign(pen, { fillStyle: SHADE }).fill()
    Object.assign(pen, { fillStyle: ink }).fillText(text, x, y + 12.5)
  }

  grid(): void {
    const { pen, terrain } = this
    const corners = this.vantage.corners()
    const span = (axis: 'x' | 'z', size: number) => {
      const all = corners.map((corner) => corner[axis])
      const first = Math.max(0, Math.floor(Math.min(...all)) - 2)
      return [first, Math.max(0, Math.min(size, Math.ceil(Math.max(...all)) + 8) - first)] as const
    }
    const [[left, width], [top, depth]] = [span('x', terrain.width), span('z', terrain.depth)]
    for (const isGap of [false, true]) {
      pen.beginPath()
      for (const spot of spotsIn({ left, top, width, depth })) {
        if ((terrain.walls?.[tileAt(terrain, spot.x, spot.z)] === VOID) !== isGap) continue
        pen.moveTo(...this.at({ x: spot.x - 0.5, z: spot.z + 0.5 }, spot))
        pen.lineTo(...this.at({ x: spot.x - 0.5, z: spot.z - 0.5 }, spot))
        pen.lineTo(...this.at({ x: spot.x + 0.5, z: spot.z - 0.5 }, spot))
      }
      Object.assign(pen, { strokeStyle: isGap ? '#8892a655' : '#10141a24', lineWidth: 1 }).stroke()
    }
  }
}

function drawRoutes(overlay: Overlay, { map, selected }: Markings): void {
  for (const { id, route } of map.entities) {
    const stops = route.map((stop) => spotOf(stop, AT_ORIGIN))
    const isSelected = isSame(selected, { list: 'entities', id })
    if (stops.length === 0) continue
    overlay.through(
      [...stops, ...stops.slice(0, 1)],
      INKS.entities + (isSelected ? '' : '99'),
      [5, 5],
    )
    for (const [index, stop] of stops.entries()) {
      if (isSelected) overlay.dot(overlay.at(stop), 8, WHITE, String(index + 1))
      else overlay.dot(overlay.at(stop), 3, INKS.entities)
    }
  }
}

function drawPiece(overlay: Overlay, piece: Piece, { map, unseen }: Markings): void {
  const { list, id, rect } = piece
  const door = list === 'doors' && map.doors.find((each) => each.id === id)
  if (list === 'places' || (list === 'entities' && unseen.has(id))) {
    overlay.dot(overlay.at(middleOf(rect)), 5, INKS[list])
  } else if (list !== 'entities') overlay.box(rect, INKS[list], 1.5, '33')
  if (door) overlay.arrow(doorstep(rect, door.facing), middleOf(rect), INKS.doors)
}

function captionOf({ list, id, label }: Piece, { doors }: TileMap): string {
  const to = list === 'doors' ? doors.find((door) => door.id === id)?.to : undefined
  return to === undefined ? label : `${label} → ${to}`
}

export function drawOverlay(
  pen: CanvasRenderingContext2D,
  vantage: Vantage,
  markings: Markings,
): void {
  const { map, terrain, showsGrid, brush, hovered, selected, unseen } = markings
  const overlay = new Overlay(pen, vantage, terrain)
  const { pixelsPerM } = vantage
  Object.assign(pen, { font: '600 11px system-ui, sans-serif', lineJoin: 'round' })
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' })
  if (showsGrid && pixelsPerM >= LEAST_GRID_PX) overlay.grid()

  const pieces = piecesOf(map)
  for (const piece of pieces.toReversed()) drawPiece(overlay, piece, markings)
  drawRoutes(overlay, markings)

  pen.beginPath()
  for (const tile of brush) overlay.trace(rectOf(tile, [1, 1], AT_ORIGIN))
  Object.assign(pen, { fillStyle: `${WHITE}33` }).fill()
  overlay.stroke(WHITE, 1)

  if (hovered) overlay.box(hovered.rect, WHITE, 1.5, '00')
  if (selected) overlay.box(selected.rect, INKS[selected.list], 2.5)

  const isNamed = ({ list, id }: Piece) => list !== 'entities' || unseen.has(id)
  const named = pixelsPerM >= LEAST_LABEL_PX ? pieces.filter(isNamed) : []
  const chosen = [hovered, selected].filter((piece) => piece !== undefined)
  for (const piece of [...named.filter((one) => !chosen.some((c) => isSame(c, one))), ...chosen]) {
    overlay.label(piece.rect, captionOf(piece, map), INKS[piece.list])
  }
  const handle = selected && handleOf(selected)
  if (selected && handle) {
    if (selected.list !== 'areas')
      overlay.through([middleOf(selected.rect), handle], INKS[selected.list])
    overlay.dot(overlay.at(handle), 6, WHITE)
  }
}
