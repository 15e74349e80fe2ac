import { inkOf, mixInk, toneInk, type Raster } from '#engine/mesh/raster'

const LINE = inkOf([0.17, 0.12, 0.22])
/** A part that is this far behind its neighbour is darkened along their edge. */
const GAP_M = 0.3

/**
 * Draws a line round what a raster holds, and between its parts. The line is a dark shade of what it
 * touches, and `weight` of the way from that to black.
 */
export function outline(
  raster: Raster,
  nearness: Float32Array,
  glows: Uint8Array,
  weight: number,
): Raster {
  const { width, pixels } = raster
  const lined = pixels.map((ink, at) => {
    const beside = [at + width, at - 1, at + 1, at - width].filter((other) => pixels[other])
    if (ink) {
      const isBehind = beside.some((other) => (nearness[other] ?? 0) > (nearness[at] ?? 0) + GAP_M)
      return isBehind && !glows[at] ? toneInk(ink, -1.3) : ink
    }
    // A flame has no edge.
    const solid = beside.find((other) => !glows[other])
    return solid === undefined ? 0 : mixInk(toneInk(pixels[solid] ?? 0, -2), LINE, weight)
  })
  return { ...raster, pixels: lined }
}
