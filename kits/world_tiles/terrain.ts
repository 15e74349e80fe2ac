import { vec3, type Vec3 } from '#engine/base/vec3'
import type { Biome } from './biome'

/** Every prop of a world, as columns. A tile has at most one. */
interface Props {
  readonly count: number
  /** An index into the Biome's `props`. */
  readonly kind: Uint8Array
  readonly tile: Int32Array
  readonly x: Float32Array
  readonly z: Float32Array
  /** Eight bits of noise, for a renderer to turn and size it by. */
  readonly variant: Uint8Array
  /** The way that it was put, or ANY_WAY. One that was put so is drawn so, and at its true size. */
  readonly facingDeg: Int16Array
}

/** Tiles are a metre square. The one at column x and row z has the index `z * width + x`. */
export interface Grid {
  readonly width: number
  readonly depth: number
  readonly biome: Biome
  /** The level of the ground, or of the bed where there is water. */
  readonly levels: Uint8Array
  /** The level that water fills to. A tile is wet where this is above its own. */
  readonly waters: Uint8Array
  /** An index into the Biome's `grounds`. */
  readonly grounds: Uint8Array
  /** 0, WALL or VOID, if there is any of those. A wall's level is that of its top. */
  readonly walls?: Uint8Array | undefined
  /** How dark it is at every hour, from 0 to 1, if it is indoors. */
  readonly indoors?: number | undefined
}

/** A Map that was laid on a world, and the tile of its north-west corner. */
export interface Stamp {
  readonly map: string
  readonly left: number
  readonly top: number
}

/** An entity that a new game starts with. */
export interface Spawn {
  /** The id of the pass that put it there. */
  readonly pass: string
  readonly arch: string
  readonly tile: number
  readonly facingDeg: number
}

/** A world as it was made. It depends on documents and seed alone, and nothing changes it. */
export interface Terrain extends Grid {
  /** The id of the document that it came from. */
  readonly id: string
  readonly chunkTiles: number
  /** For each tile, a bit for each of the eight ways out of it that the land leaves open. */
  readonly ways: Uint8Array
  readonly props: Props
  /** For each tile, the prop that stands on it or spreads over it, or -1. */
  readonly propAt: Int32Array
  /** Tiles by name. */
  readonly places: ReadonlyMap<string, number>
  readonly spawns: readonly Spawn[]
  readonly stamps: readonly Stamp[]
}

export const NO_TILE = -1
export const NO_PROP = -1
export const ANY_WAY = -1

/** Nothing stands on a wall. A void tile is no tile at all, and is not drawn. */
export const WALL = 1
export const VOID = 2

/** Water stands this far, in levels, below the lowest ground that is dry. */
const FREEBOARD = 0.35

export const tileAt = ({ width, depth }: Grid, x: number, z: number): number =>
  x >= 0 && z >= 0 && x < width && z < depth ? (z | 0) * width + (x | 0) : NO_TILE

export const columnOf = ({ width }: Grid, tile: number): number => tile % width
export const rowOf = ({ width }: Grid, tile: number): number => (tile / width) | 0

export const groundY = (grid: Grid, tile: number): number =>
  (grid.levels[tile] ?? 0) * grid.biome.levelHeightM

/** How many levels of water lie over a tile. */
export const waterDepth = (grid: Grid, tile: number): number =>
  Math.max(0, (grid.waters[tile] ?? 0) - (grid.levels[tile] ?? 0))

/** The height of the surface of water that fills to a level. */
export const waterY = (biome: Biome, level: number): number =>
  (level - FREEBOARD) * biome.levelHeightM

export const centreOf = (grid: Grid, tile: number): Vec3 =>
  vec3(columnOf(grid, tile) + 0.5, groundY(grid, tile), rowOf(grid, tile) + 0.5)

/** The tiles that lie wholly or partly in the square round a point, less any off the world. */
export function tilesAround({ width, depth }: Grid, x: number, z: number, halfM: number): number[] {
  const tiles: number[] = []
  const left = Math.max(0, Math.floor(x - halfM))
  const right = Math.min(width - 1, x + halfM)
  const bottom = Math.min(depth - 1, z + halfM)
  for (let row = Math.max(0, Math.floor(z - halfM)); row <= bottom; row++) {
    for (let column = left; column <= right; column++) tiles.push(row * width + column)
  }
  return tiles
}

/** How many tiles beyond its own a prop holds, on every side. */
export const spreadTilesOf = (radiusM: number): number => Math.max(0, Math.ceil(radiusM - 0.5))

/** A prop's kind and tile, as in `pine.4711`. No edit that leaves it standing there changes this. */
export const propId = ({ biome, props }: Terrain, prop: number): string =>
  `${biome.props[props.kind[prop] ?? 0]?.id}.${props.tile[prop]}`

export function propWithId(terrain: Terrain, id: string): number {
  const prop = terrain.propAt[Number(id.slice(id.lastIndexOf('.') + 1))] ?? NO_PROP
  return prop !== NO_PROP && propId(terrain, prop) === id ? prop : NO_PROP
}

const PROP_SUBJECT = 'prop:'

/** What a click or a tour calls a prop. */
export const subjectOfProp = (terrain: Terrain, prop: number): string =>
  PROP_SUBJECT + propId(terrain, prop)

export const propOfSubject = (terrain: Terrain, subject: string): number =>
  subject.startsWith(PROP_SUBJECT)
    ? propWithId(terrain, subject.slice(PROP_SUBJECT.length))
    : NO_PROP
