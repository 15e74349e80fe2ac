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
  const shores = new Uint8Array(raster.pixels.length)
  const tile = new Uint32Array(TILE_PX * TILE_PX)
  const tileShores = new Uint8Array(tile.length)
  for (let z = 0; z < depth; z++) {
    for (let x = 0; x < width; x++) {
      paintTile(new Square(grid, left + x, top + z), paints, tile, tileShores)
      for (let at = 0; at < tile.length; at++) {
        const to =
          (z * TILE_PX + Math.floor(at / TILE_PX)) * raster.width + x * TILE_PX + (at % TILE_PX)
        raster.pixels[to] = tile[at] ?? 0
        shores[to] = tileShores[at] ?? 0
      }
    }
  }
  return {
    ...raster,
    left,
    top,
    shores: shores.some(Boolean) ? shores : undefined,
    foam: paints.foam,
  }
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
