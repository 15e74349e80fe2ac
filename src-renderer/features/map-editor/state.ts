import type { Game } from '#engine/sim/game'
import type { Biome } from '#kits/world_tiles/biome'
import { create } from 'zustand'
import type { Named } from './model/pieces'
import type { MapText } from './model/read-map'

export type ToolId =
  | 'select'
  | 'pan'
  | 'brush'
  | 'rectangle'
  | 'fill'
  | 'eraser'
  | 'picker'
  | 'raise'
  | 'lower'
  | 'route'
  | 'link'

/** The Map in the editor, as its text last had it in a state to be drawn. */
export interface OpenMap extends MapText {
  readonly file: string
  /** The game whose look it has. It is the same object until something other than a Map changes. */
  readonly scenery: Game
  readonly biome: Biome
}

interface MapEditor {
  /** The Map that is being edited. Undefined while the preview plays. */
  readonly id: string | undefined
  readonly open: OpenMap | undefined
  /** Why it cannot be edited now. */
  readonly refusal: string | undefined
  readonly tool: ToolId
  /** The key of what is chosen in the palette. */
  readonly swatch: string | undefined
  readonly sizeTiles: number
  readonly showsGrid: boolean
  readonly selected: Named | undefined
  /** The door that is waiting for another to be linked to. */
  readonly linkFrom: { readonly map: string; readonly door: string } | undefined
}

export const useMapEditor = create<MapEditor>(() => ({
  id: undefined,
  open: undefined,
  refusal: undefined,
  tool: 'select',
  swatch: undefined,
  sizeTiles: 1,
  showsGrid: true,
  selected: undefined,
  linkFrom: undefined,
}))

export const BRUSH_SIZES = [1, 2, 3, 5, 7, 11] as const
