import type { Random } from '#engine/base/random'
import type { Grid } from '../terrain'

/** Noise runs from 0 to this. */
export const PEAK = 1024

/** Sixteen directions round a circle. Eight or four leave hills lined up with the grid. */
const COSINES = [16, 15, 11, 6, 0, -6, -11, -15, -16, -15, -11, -6, 0, 6, 11, 15]

/** The S-curve from (0, 0) to (256, 256). */
export const ease = (share: number): number => (share * share * (768 - 2 * share)) >> 16

/** Smooth noise for every tile, in whole numbers, stretched to fill its range. */
export function noiseOver(
  grid: Grid,
  random: Random,
  wavelengthTiles: number,
  octaves: number,
): Int32Array {
  const values = new Int32Array(grid.width * grid.depth)
  for (let octave = 0; octave < octaves; octave++) {
    addOctave(values, grid, random, Math.max(2, wavelengthTiles >> octave), octave)
  }
  return stretch(values)
}

function addOctave(
  values: Int32Array,
  { width, depth }: Grid,
  random: Random,
  cellTiles: number,
  halvings: number,
): void {
  const [left, top] = [random.below(cellTiles), random.below(cellTiles)]
  const across = Math.floor((width + left) / cellTiles) + 2
  const down = Math.floor((depth + top) / cellTiles) + 2
  const slopesX = new Int8Array(across * down)
  const slopesZ = new Int8Array(across * down)
  for (let corner = 0; corner < slopesX.length; corner++) {
    const direction = random.uint32() >>> 28
    slopesX[corner] = COSINES[direction] ?? 0
    slopesZ[corner] = COSINES[(direction + 12) & 15] ?? 0
  }
  /** Where each column falls among the corners, in 256ths of a cell. */
  const columns = new Int32Array(width).map((_, column) => ((column + left) << 8) / cellTiles)
  // Along one row, what a line of corners adds is a straight slope: a value there, and a gradient.
  const valuesAt = new Int32Array(across)
  const gradients = new Int32Array(across)

  for (let row = 0; row < depth; row++) {
    const along = (((row + top) << 8) / cellTiles) | 0
    const z = along & 255
    const southward = ease(z)
    for (let line = 0, above = (along >> 8) * across; line < across; line++, above++) {
      const below = above + across
      valuesAt[line] = mix((slopesZ[above] ?? 0) * z, (slopesZ[below] ?? 0) * (z - 256), southward)
      gradients[line] = mix((slopesX[above] ?? 0) << 8, (slopesX[below] ?? 0) << 8, southward)
    }
    addRow(values.subarray(row * width, (row + 1) * width), columns, valuesAt, gradients, halvings)
  }
}

function addRow(
  values: Int32Array,
  columns: Int32Array,
  valuesAt: Int32Array,
  gradients: Int32Array,
  halvings: number,
): void {
  for (let column = 0; column < values.length; column++) {
    const line = (columns[column] ?? 0) >> 8
    const x = (columns[column] ?? 0) & 255
    const west = (valuesAt[line] ?? 0) + (((gradients[line] ?? 0) * x) >> 8)
    const east = (valuesAt[line + 1] ?? 0) + (((gradients[line + 1] ?? 0) * (x - 256)) >> 8)
    values[column] = (values[column] ?? 0) + (mix(west, east, ease(x)) >> halvings)
  }
}

/** From one number towards another, by a share of 256. */
export const mix = (from: number, to: number, share: number): number =>
  from + (((to - from) * share) >> 8)

function stretch(values: Int32Array): Int32Array {
  let [least, most] = [0, 1]
  for (let tile = 0; tile < values.length; tile++) {
    least = Math.min(least, values[tile] ?? 0)
    most = Math.max(most, values[tile] ?? 0)
  }
  for (let tile = 0; tile < values.length; tile++) {
    values[tile] = (((values[tile] ?? 0) - least) * PEAK) / (most - least)
  }
  return values
}

/** The value that `percent` of the noise is below. */
export function percentile(noise: Int32Array, percent: number): number {
  const counts = new Int32Array(PEAK + 1)
  for (let tile = 0; tile < noise.length; tile++) {
    const value = noise[tile] ?? 0
    counts[value] = (counts[value] ?? 0) + 1
  }
  let value = 0
  for (let below = 0; below * 100 < noise.length * percent; value++) below += counts[value] ?? 0
  return value
}
