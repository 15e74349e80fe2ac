import { inkOf, mixInk, TILE_PX, toneInk, type Ink } from '#engine/mesh/raster'
import { scatter } from '#engine/mesh/scatter'
import type { GroundCoat, Pattern } from '../coats'

export const VARIANTS = 4

interface Canvas {
  readonly base: Ink
  readonly mottled: Ink
  readonly growth: Ink
  readonly variant: number
  /** A whole number below `end`, the next of this variant's own. */
  readonly roll: (end: number) => number
  readonly dot: (x: number, y: number, ink: Ink) => void
}

/** Draws rows of characters, each a key of `inks`, wholly inside the tile. */
function stamp({ roll, dot }: Canvas, rows: readonly string[], inks: Record<string, Ink>): void {
  const [left, top] = [roll(TILE_PX - (rows[0]?.length ?? 0)), roll(TILE_PX - rows.length)]
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const ink = inks[row.charAt(x)]
      if (ink) dot(left + x, top + y, ink)
    }
  }
}

function eachPixel(visit: (x: number, y: number) => void): void {
  for (let at = 0; at < TILE_PX * TILE_PX; at++) visit(at % TILE_PX, Math.floor(at / TILE_PX))
}

const PATTERNS: Record<Pattern, (canvas: Canvas) => void> = {
  plain() {},
  speckle(canvas) {
    const inks = { d: toneInk(canvas.mottled, -0.45), l: toneInk(canvas.base, 1) }
    for (const speck of ['d', 'l', 'dd', 'l']) stamp(canvas, [speck], inks)
    if (canvas.variant === 0) stamp(canvas, ['ll ', 'lld', ' dd'], inks)
  },
  tufts(canvas) {
    const inks = { d: toneInk(canvas.mottled, -0.5), g: canvas.growth }
    stamp(canvas, ['g'], inks)
    if (canvas.variant < 3) stamp(canvas, ['d d', ' d '], inks)
    if (canvas.variant === 1) stamp(canvas, ['  g  ', 'g g g', 'd d d', ' ddd '], inks)
    if (canvas.variant > 1) stamp(canvas, ['g  ', 'g g', 'd d'], inks)
  },
  grain(canvas) {
    const inks = { d: toneInk(canvas.mottled, -0.15), l: toneInk(canvas.base, 1) }
    stamp(canvas, canvas.variant & 1 ? [' lll  ', 'd   dd'] : ['ll ', ' dd'], inks)
    for (const speck of ['d', 'l', 'd']) stamp(canvas, [speck], inks)
  },
  flagstones({ base, mottled, variant, dot }) {
    const joint = toneInk(mottled, -0.55)
    eachPixel((x, y) => {
      const shifted = (x + (y < 8 ? 0 : 4)) % TILE_PX
      const [across, down] = [shifted % 8, y % 8]
      // The stone that lies across the tile's edge is alike in every variant.
      const isShared = y >= 8 && shifted < 8
      const shade = isShared ? 0.3 : scatter(shifted >> 3, y >> 3, variant)
      const stone = mixInk(base, mottled, Math.floor(shade * 3) * 0.35)
      const isCorner = across % 6 === 0 && down % 6 === 0
      if (across === 7 || down === 7) dot(x, y, joint)
      else if (isCorner) dot(x, y, mixInk(stone, joint, 0.6))
      else dot(x, y, down === 0 ? toneInk(stone, 0.9) : stone)
    })
  },
  planks({ base, mottled, variant, dot }) {
    const gap = toneInk(mottled, -0.9)
    eachPixel((x, y) => {
      const plank = y >> 2
      const wood = mixInk(base, mottled, plank & 1 ? 0.4 : 0)
      const isEnd = x === (3 + 5 * plank + 3 * variant) % TILE_PX && (plank + variant) % 2 === 0
      const isStreak = scatter((x + y) >> 2, y, variant) < 0.14
      dot(x, y, y % 4 === 3 || isEnd ? gap : isStreak ? toneInk(wood, -0.3) : wood)
    })
  },
  cracks(canvas) {
    const inks = { d: toneInk(canvas.mottled, -0.6), l: toneInk(canvas.base, 0.8) }
    const cracks = [
      ['dd     ', 'lldd   ', '  lld  ', '   d dd', '   l ll'],
      ['    d', '  ddl', 'ddll ', 'll   '],
      ['ddd  ', 'lll d', '    l'],
      [' ll ', 'l  d', ' dd '],
    ]
    stamp(canvas, cracks[canvas.variant] ?? [], inks)
    for (const speck of ['d', 'l']) stamp(canvas, [speck], inks)
  },
}

/** The tiles of a ground: each variant on its own colour, and then each on its mottled one. */
export function tilesOf(coat: GroundCoat): Uint32Array[] {
  const [base, mottled] = [inkOf(coat.base), inkOf(coat.mottled)]
  const growth = coat.growth ? inkOf(coat.growth) : toneInk(base, 1)
  return [base, mixInk(base, mottled, 0.5)].flatMap((under) =>
    Array.from({ length: VARIANTS }, (_, variant) => {
      const pixels = new Uint32Array(TILE_PX * TILE_PX).fill(under)
      let rolls = 0
      PATTERNS[coat.pattern]({
        base,
        mottled,
        growth,
        variant,
        roll: (end) => Math.floor(scatter(variant, rolls++, 31) * end),
        dot: (x, y, ink) => void (pixels[y * TILE_PX + x] = ink),
      })
      return pixels
    }),
  )
}
