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
  const rise = (corner: number, x: number, z: number) =>
    (slopesX[corner] ?? 0) * x + (slopesZ[corner] ?? 0) * z

  for (let row = 0; row < depth; row++) {
    const along = (((row + top) << 8) / cellTiles) | 0
    const z = along & 255
    const southward = ease(z)
    for (let column = 0; column < width; column++) {
      const at = (((column + left) << 8) / cellTiles) | 0
      const x = at & 255
      const corner = (along >> 8) * across + (at >> 8)
      const eastward = ease(x)
      const north = mix(rise(corner, x, z), rise(corner + 1, x - 256, z), eastward)
      const below = corner + across
      const south = mix(rise(below, x, z - 256), rise(below + 1, x - 256, z - 256), eastward)
      const tile = row * width + column
      values[tile] = (values[tile] ?? 0) + (mix(north, south, southward) >> halvings)
    }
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
