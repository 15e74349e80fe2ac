import { map as mapKind, type TileMap } from '#kits/maps/map'
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Brush,
  Eraser,
  Hand,
  Link2,
  MousePointer2,
  PaintBucket,
  Pipette,
  Route,
  Square,
  type LucideIcon,
} from 'lucide-react'
import { useBuild } from '../../state/build'
import { attempt } from '../../state/notices'
import { placing, routeOf, routing, selecting, stopAt } from './model/arranging'
import { changed, find, piecesAt, removed, turned, type Named } from './model/pieces'
import { boxing, brushing, erasing, filling, grading } from './model/strokes'
import type { Bench, Gesture, Outcome, Pointer } from './model/strokes'
import { shelvesOf, type PaintSwatch, type Swatch } from './model/swatches'
import { characterAt, tileUnder } from './model/tiles'
import { commit, commitAll, type MapChange } from './open-map'
import { useMapEditor, type ToolId } from './state'

export interface Tool {
  readonly label: string
  readonly icon: LucideIcon
  readonly key: string
  readonly hint: string
  /** Whether it covers as many tiles as the brush is wide. */
  readonly isWide?: boolean
  /** Undefined if it has done all that it does. */
  readonly begin: (bench: Bench, at: Pointer) => Gesture | undefined
  /** In place of committing what the gesture came to. */
  readonly end?: (outcome: Outcome) => void
}

/** Undefined while the Map cannot be drawn. */
export function benchNow(): Bench | undefined {
  const { open, sizeTiles, selected } = useMapEditor.getState()
  const game = useBuild.getState().good?.game
  return open && game && { map: open.map, biome: open.biome, game, sizeTiles, selected }
}

/** What is chosen in the palette, or else the first thing in it. */
export function swatchOn({ map, biome, game }: Bench): Swatch | undefined {
  const all = shelvesOf(map, biome, game).flatMap(({ swatches }) => swatches)
  return all.find(({ key }) => key === useMapEditor.getState().swatch) ?? all[0]
}

export const takeUp = (tool: ToolId): void => useMapEditor.setState({ tool, linkFrom: undefined })

/** Chooses from the palette, and takes up a tool that can put it down. */
export function choose(swatch: string): void {
  const { tool } = useMapEditor.getState()
  useMapEditor.setState({ swatch })
  if (!['brush', 'rectangle', 'fill'].includes(tool)) takeUp('brush')
}

/** Each of the tools that paint puts down one thing, if it is a thing that is chosen. */
const painting =
  (stroke: (bench: Bench, swatch: PaintSwatch, at: Pointer) => Gesture): Tool['begin'] =>
  (bench, at) => {
    const swatch = swatchOn(bench)
    return swatch && ('paint' in swatch ? stroke(bench, swatch, at) : placing(bench, swatch, at))
  }

function pick({ map, biome }: Bench, at: Pointer): undefined {
  const [piece] = piecesAt(map, biome, at)
  const entity = piece?.list === 'entities' && map.entities.find(({ id }) => id === piece.id)
  const prop = piece?.list === 'props' && piece.label
  const character = characterAt(map, tileUnder(at)) ?? ''
  const meant = Object.hasOwn(map.legend, character) ? map.legend[character] : undefined
  if (entity) choose(entity.arch)
  else if (prop && meant?.prop !== prop) choose(`prop:${prop}`)
  else if (meant) choose(`legend:${character}`)
}

/** Takes something out. A door that led to it then leads nowhere. */
function takeOut({ map, biome, game }: Bench, named: Named): void {
  useMapEditor.setState({ selected: undefined })
  if (named.list !== 'doors') return commit(removed(map, biome, named))
  const unlinked = (other: TileMap) => ({
    ...other,
    doors: other.doors.map((door) => (door.to === named.id ? { ...door, to: undefined } : door)),
  })
  const others = game.all(mapKind).filter(({ doors }) => doors.some(({ to }) => to === named.id))
  const changes = others.map(({ id }): MapChange => [id, unlinked])
  attempt(() => commitAll([[map.id, (was) => unlinked(removed(was, biome, named))], ...changes]))
}

function dropStop({ map, selected }: Bench, stop: number): void {
  if (selected) commit(changed(map, selected, { route: routeOf(map, selected).toSpliced(stop, 1) }))
}

function erase(bench: Bench, at: Pointer): Gesture | undefined {
  const [piece] = piecesAt(bench.map, bench.biome, at)
  const stop = stopAt(bench, at)
  if (stop >= 0) dropStop(bench, stop)
  else if (piece && piece.list !== 'props' && piece.list !== 'areas') takeOut(bench, piece)
  else return erasing(bench, at)
  return undefined
}

/** What the Delete key does. */
export function deleteSelected(): void {
  const bench = benchNow()
  const { tool, refusal } = useMapEditor.getState()
  if (!bench?.selected || refusal !== undefined) return
  if (tool === 'route') dropStop(bench, -1)
  else takeOut(bench, bench.selected)
}

export function turnSelected(way: 1 | -1): void {
  const bench = benchNow()
  const piece = bench && find(bench.map, bench.biome, bench.selected)
  if (!bench || piece?.facingDeg === undefined) return
  const stepDeg = piece.list === 'entities' ? 45 : 90
  commit(turned(bench.map, bench.biome, piece, piece.facingDeg + way * stepDeg))
}

function findDoor(bench: Bench, at: Pointer): Gesture {
  const named = piecesAt(bench.map, bench.biome, at).find(({ list }) => list === 'doors')
  return named ? () => ({ map: bench.map, named }) : placing(bench, { list: 'doors' }, at)
}

function link({ map, named }: Outcome): void {
  const { linkFrom } = useMapEditor.getState()
  if (!named) return
  if (!linkFrom || linkFrom.door === named.id) {
    commit(map)
    return useMapEditor.setState({ linkFrom: { map: map.id, door: named.id } })
  }
  const there = (was: TileMap) => {
    const { door } = linkFrom
    if (!was.doors.some(({ id }) => id === door)) throw new Error(`The door "${door}" is gone.`)
    return changed(was, { list: 'doors', id: door }, { to: named.id })
  }
  useMapEditor.setState({ linkFrom: undefined })
  const here = () => changed(map, named, { to: linkFrom.door })
  attempt(() =>
    commitAll([
      [map.id, here],
      [linkFrom.map, there],
    ]),
  )
}

export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  select: {
    label: 'Select',
    icon: MousePointer2,
    key: 'V',
    hint: 'Drag a thing to move it, and its handle to turn it. Alt does so finely.',
    begin: selecting,
  },
  pan: {
    label: 'Pan',
    icon: Hand,
    key: 'H',
    hint: 'Drag the view. The right and middle buttons do so with any tool.',
    begin: () => undefined,
  },
  brush: {
    label: 'Brush',
    icon: Brush,
    key: 'B',
    hint: 'Paints what is chosen in the palette. A thing is put down, and the drag turns it.',
    isWide: true,
    begin: painting((bench, { paint }) => brushing(bench, paint)),
  },
  rectangle: {
    label: 'Rectangle',
    icon: Square,
    key: 'R',
    hint: 'Drag from corner to corner.',
    begin: painting((bench, { paint }, at) => boxing(bench, paint, at)),
  },
  fill: {
    label: 'Fill',
    icon: PaintBucket,
    key: 'F',
    hint: 'Paints all the like tiles that are joined to one.',
    begin: painting(filling),
  },
  eraser: {
    label: 'Eraser',
    icon: Eraser,
    key: 'E',
    hint: 'Takes out a thing, or props if begun on one, or else whole tiles.',
    isWide: true,
    begin: erase,
  },
  picker: {
    label: 'Picker',
    icon: Pipette,
    key: 'I',
    hint: 'Takes a tile or an entity of the Map as the brush.',
    begin: pick,
  },
  raise: {
    label: 'Raise',
    icon: ArrowUpFromLine,
    key: 'U',
    hint: 'Lifts ground toward one level above where the stroke begins.',
    isWide: true,
    begin: (bench, at) => grading(bench, 1, at),
  },
  lower: {
    label: 'Lower',
    icon: ArrowDownToLine,
    key: 'D',
    hint: 'Sinks ground toward one level below where the stroke begins.',
    isWide: true,
    begin: (bench, at) => grading(bench, -1, at),
  },
  route: {
    label: 'Patrol Route',
    icon: Route,
    key: 'P',
    hint: 'Click an entity, then each of its stops. Delete takes the last one back.',
    begin: routing,
  },
  link: {
    label: 'Link Doors',
    icon: Link2,
    key: 'L',
    hint: 'Click a door, then another in any Map. A click on bare ground makes one.',
    begin: findDoor,
    end: link,
  },
}

/** The tools in the order of the toolbar, in groups. */
export const TOOL_GROUPS: readonly (readonly ToolId[])[] = [
  ['select', 'pan'],
  ['brush', 'rectangle', 'fill', 'eraser', 'picker'],
  ['raise', 'lower'],
  ['route', 'link'],
]
