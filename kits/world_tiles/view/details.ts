import { cos, sin, TAU } from '#engine/base/maths'
import { between, plus, times, unit, type Point } from '#engine/mesh/affine'
import { normalOf, type Coat, type FacetWriter } from '#engine/mesh/facets'
import type { Triangle } from '#engine/mesh/figure'
import { mottle, scatter } from '#engine/mesh/scatter'
import { addFlooring } from './built'
import type { GroundCoat, Pattern } from './coats'
import { coatOf, colorAt, growthAt, halvesOf, triangleAt, type Mesher } from './ground'

/** One facet of the ground, to be dressed. */
interface Plot {
  readonly writer: FacetWriter
  readonly triangle: Triangle
  readonly coat: GroundCoat
  /** The next of this facet's own numbers from 0 to 1. */
  readonly roll: () => number
}

const UP: Point = [0, 1, 0]

function spotIn({ triangle: [a, b, c], roll }: Plot): Point {
  return between(a, between(b, c, roll()), Math.sqrt(roll()))
}

const outward = (turn: number, radiusM: number, y = 0): Point => [
  radiusM * cos(TAU * turn),
  y,
  radiusM * sin(TAU * turn),
]

/** A low pyramid: a pebble, or a cushion of heather. */
function mound(plot: Plot, radiusM: number, heightM: number, coat: Coat): void {
  const [at, turn] = [spotIn(plot), plot.roll()]
  const top = plus(at, outward(plot.roll(), radiusM * 0.3, heightM))
  const foot = (side: number) => plus(at, outward(turn - side / 5, radiusM, -0.02))
  for (let side = 0; side < 5; side++) {
    const facet: Triangle = [foot(side), foot(side + 1), top]
    const normal = unit(plus(normalOf(facet), times(UP, 0.7)))
    plot.writer.add(facet, { ...coat, shades: [0.88, 0.88, 1.08], normal })
  }
}

function blades(plot: Plot): void {
  const { coat, roll, writer } = plot
  const at = spotIn(plot)
  const color = colorAt(coat, at[0], at[2])
  const finish = { ...coat.finish, sway: 1 }
  const turn = roll()
  for (let blade = 0; blade < 3; blade++) {
    const across = outward(turn + blade / 3 + 0.25, 0.065)
    const tip = plus(outward(turn + blade / 3, 0.11, 0.16 + 0.16 * roll()), [0.06, 0, 0])
    const corners: Triangle = [plus(at, across), plus(at, times(across, -1)), plus(at, tip)]
    writer.add(corners, {
      color,
      finish,
      shades: [0.72, 0.72, 1.3],
      sways: [0, 0, 0.7],
      normal: UP,
    })
  }
}

/** A thin streak that lies on the facet, toward a point in it. */
function streak(plot: Plot, widthShare: number, shade: number): void {
  const { triangle, coat, writer } = plot
  const lifted = (point: Point) => plus(point, [0, 0.012, 0])
  const [from, to] = [spotIn(plot), between(triangle[0], triangle[2], plot.roll())]
  const middle = between(between(from, to, 0.5), triangle[0], widthShare)
  const color = times(colorAt(coat, from[0], from[2]), shade)
  writer.add([lifted(from), lifted(middle), lifted(to)], { color, finish: coat.finish, normal: UP })
}

function pebble(plot: Plot, sizeM: number, shade: number): void {
  const { coat, roll } = plot
  const radiusM = sizeM * (0.5 + roll())
  const color = times(
    between(coat.base, coat.growth ?? coat.mottled, roll()),
    shade + 0.25 * roll(),
  )
  mound(plot, radiusM, radiusM * 0.6, { color, finish: coat.finish })
}

const PATTERNS: Record<Exclude<Pattern, 'planks'>, (plot: Plot) => void> = {
  plain: () => {},
  tufts(plot) {
    const { coat, roll, triangle } = plot
    const [x, , z] = triangle[0]
    const thick = growthAt(x, z)
    if (roll() < 0.9 * mottle(x / 3, z / 3, 22) - 0.2) blades(plot)
    if (!coat.growth || roll() >= thick) return
    const color = between(coat.growth, colorAt(coat, x, z), 0.55 * roll())
    mound(plot, 0.22 + 0.26 * thick * roll(), 0.14 + 0.12 * roll(), { color, finish: coat.finish })
  },
  speckle(plot) {
    if (plot.roll() < 0.15 + plot.coat.finish.grain) pebble(plot, 0.09, 0.9)
  },
  grain(plot) {
    const chance = plot.roll()
    if (chance < 0.02) pebble(plot, 0.06, 0.68)
    else if (chance < 0.035) pebble(plot, 0.05, 1.08)
  },
  cracks(plot) {
    if (plot.roll() < 0.25) streak(plot, 0.15, 0.72)
    if (plot.roll() < 0.1) pebble(plot, 0.16, 1)
  },
  flagstones({ triangle: [a, b, c], coat, writer, roll }) {
    const middle = between(between(a, c, 0.5), b, 1 / 3)
    const inset = (corner: Point) => plus(between(corner, middle, 0.14), [0, 0.02, 0])
    const color = times(coat.base, 1.08 + 0.1 * roll())
    writer.add([inset(a), inset(b), inset(c)], { color, finish: coat.finish })
  },
}

/** Grass, pebbles and cracks: part of the ground, and of no account to the game. */
export function addDetails(mesher: Mesher, x: number, z: number): void {
  const { relief, coats, writer } = mesher
  const tile = relief.tile(x, z)
  const coat = coatOf(coats, tile)
  const { pattern } = coat
  const isIndoors = relief.grid.indoors !== undefined
  if (pattern === 'planks' || (pattern === 'flagstones' && isIndoors))
    return addFlooring(mesher, x, z)
  let rolls = 100
  const roll = () => scatter(x, z, rolls++)
  for (const corners of halvesOf(relief, x, z)) {
    PATTERNS[pattern]({ writer, triangle: triangleAt(corners, tile.level), coat, roll })
  }
}
