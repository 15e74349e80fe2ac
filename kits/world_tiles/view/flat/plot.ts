import { newRaster, TILE_PX } from '#engine/mesh/raster'
import type { Plot } from '#engine/present/sketch'
import type { Grid } from '../../terrain'
import { cellOf, isFloor, REACH_TILES, Square } from './cells'
import { paintRelief } from './cliffs'
import { paintGrounds } from './grounds'
import type { Paints } from './paints'
import { paintWall, paintWallShadow } from './walls'
import { paintWater } from './waters'

export const PLOT_TILES = 32

/** A rectangle of tiles. */
export interface Window {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly depth: number
}

function paintTile(square: Square, paints: Paints, pixels: Uint32Array, shores: Uint8Array): void {
  pixels.fill(0)
  shores.fill(0)
  if (!isFloor(square.own)) return paintWall(pixels, square, paints)
  paintGrounds(pixels, square, paints)
  paintWater(pixels, shores, square, paints)
  paintRelief(pixels, shores, square, paints)
  paintWallShadow(pixels, square)
}

/** A tile is painted from the tiles round it and its place alone, so plots meet with no seam. */
export function paintPlot(grid: Grid, paints: Paints, { left, top, width, depth }: Window): Plot {
  const raster = newRaster(width * TILE_PX, depth * TILE_PX)
  let shores: Uint8Array | undefined
  const tile = new Uint32Array(TILE_PX * TILE_PX)
  const tileShores = new Uint8Array(tile.length)
  for (let z = 0; z < depth; z++) {
    for (let x = 0; x < width; x++) {
      const square = new Square(grid, left + x, top + z)
      paintTile(square, paints, tile, tileShores)
      if (square.nine.some((cell) => cell.depth > 0))
        shores ??= new Uint8Array(raster.pixels.length)
      for (let row = 0, from = 0; row < TILE_PX; row++) {
        const start = (z * TILE_PX + row) * raster.width + x * TILE_PX
        for (let to = start; to < start + TILE_PX; to++, from++) {
          raster.pixels[to] = tile[from] ?? 0
          if (shores) shores[to] = tileShores[from] ?? 0
        }
      }
    }
  }
  return { ...raster, left, top, shores, foam: paints.foam }
}

/** All that a plot reads of its grid, as text: where it is equal, so is the plot. */
export function tilesOfPlot(grid: Grid, { left, top, width, depth }: Window): string {
  const codes = [left, top, width, depth]
  for (let z = top - REACH_TILES; z < top + depth + REACH_TILES; z++) {
    for (let x = left - REACH_TILES; x < left + width + REACH_TILES; x++) {
      const cell = cellOf(grid, x, z)
      const built = Number(cell.isWall) + 2 * Number(cell.isVoid)
      codes.push(cell.top * 256 + cell.depth, cell.ground * 4 + built)
    }
  }
  return String.fromCharCode(...codes)
}
