import { canonicalJson } from '#engine/base/json'
import type { Point } from '#engine/mesh/affine'
import type { Lens } from '#engine/present/lens'
import type { Look } from '#engine/present/look'
import { Memo } from '#engine/present/memo'
import { MOST_PLOTS, showsThing, type Plot, type Sketch, type Thing } from '#engine/present/sketch'
import type { Land } from '#engine/present/view'
import { ANY_WAY, groundY, NO_PROP, tileAt, type Terrain } from '../../terrain'
import { coatsOf } from '../coats'
import { stageScale, thingOfProp } from '../props'
import { Paints } from './paints'
import { paintPlot, PLOT_TILES, tilesOfPlot } from './plot'

/** Plots this near the picture are painted ahead of need, one a frame. */
const AHEAD_M = 8
/** The sea goes on this far past the edge of the world. */
const SEA_M = 64

/** In a flat picture all ground is at height 0, and only what is aloft is above it. */
function flatLand(terrain: Terrain): Land {
  const { width, depth, biome } = terrain
  const middle: Point = [width / 2, 0, depth / 2]
  // A wall along the north edge shows one tile more of its face.
  const top = terrain.indoors === undefined ? 0 : -1
  return {
    middle,
    lowestM: 0,
    highestM: 0,
    bounds: { left: 0, top, right: width, bottom: depth },
    topAt: () => 0,
    footing(x, y, z) {
      const aloftM = y - groundY(terrain, tileAt(terrain, x, z))
      return aloftM > biome.levelHeightM * biome.stepLevels + 0.01 ? aloftM : 0
    },
  }
}

/** One terrain in one look, painted a plot at a time as the camera comes to it. */
export class FlatScene {
  readonly land: Land
  private readonly paints: Paints
  private readonly recipe: string
  private readonly plots = new Memo<Plot>(MOST_PLOTS)
  private readonly things = new Memo<Thing | undefined>(20_000)
  /** How far outside the picture a prop may stand, and still show in it. */
  private readonly marginM: number

  constructor(
    readonly terrain: Terrain,
    private readonly look: Look,
  ) {
    const { stepLevels, water, grounds, props } = terrain.biome
    const coats = coatsOf(terrain.biome, look)
    this.land = flatLand(terrain)
    const drawn = grounds.map(({ look: own }) =>
      own?.tiles ? look.autotiles(own.tiles) : undefined,
    )
    this.paints = new Paints(coats, drawn)
    const keys = drawn.map((tiles) => tiles?.key ?? '')
    this.recipe = canonicalJson([coats, keys, stepLevels, water.wadeLevels])
    const models = props.flatMap(({ model, spent }) => [model ?? [], spent?.model ?? []].flat())
    const meshes = models.map((model) => look.mesh(model))
    this.marginM = Math.max(0, ...meshes.map(({ heightM, radiusM }) => heightM + radiusM))
  }

  draw(stagesLeft: Uint8Array, sketch: Sketch): void {
    const { terrain } = this
    const { lens } = sketch
    for (const [left, top] of this.plotsUnder(lens, 1)) sketch.plots.push(this.plotAt(left, top))
    const next = this.plotsUnder(lens, AHEAD_M).find((at) => !this.plots.has(at.join()))
    if (next) this.plotAt(...next)

    const [columns, rows] = this.squaresUnder(lens, this.marginM, 1, 0)
    for (const z of rows) {
      for (const x of columns) {
        const tile = tileAt(terrain, x, z)
        const prop = terrain.propAt[tile] ?? NO_PROP
        if (prop === NO_PROP || terrain.props.tile[prop] !== tile) continue
        const thing = this.thingOf(prop, stagesLeft[prop] ?? 0)
        if (thing && showsThing(lens, thing, thing.mesh)) sketch.things.push(thing)
      }
    }
  }

  /** The west and north edges of the squares that are near both the picture and the world. */
  private squaresUnder(lens: Lens, marginM: number, size: number, beyondM: number) {
    const span = (middle: number, halfM: number, tiles: number) => {
      const first = Math.floor(Math.max(-beyondM, middle - halfM - marginM) / size)
      const last = Math.floor(Math.min(tiles - 1 + beyondM, middle + halfM + marginM) / size)
      return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * size)
    }
    const { centre, halfWidthM, halfHeightM } = lens
    const { width, depth } = this.terrain
    return [span(centre[0], halfWidthM, width), span(centre[2], halfHeightM, depth)] as const
  }

  private plotsUnder(lens: Lens, marginM: number) {
    const [lefts, tops] = this.squaresUnder(lens, marginM, PLOT_TILES, SEA_M)
    return tops.flatMap((top) => lefts.map((left) => [left, top] as const))
  }

  private plotAt(left: number, top: number): Plot {
    const { terrain, paints, recipe, look } = this
    const window = { left, top, width: PLOT_TILES, depth: PLOT_TILES }
    return this.plots.of(`${left},${top}`, () =>
      look.workshop.plots.of(tilesOfPlot(terrain, window) + recipe, () =>
        paintPlot(terrain, paints, window),
      ),
    )
  }

  /** One that was scattered is mirrored or not, where a 3D view would turn it. */
  private thingOf(prop: number, stagesLeft: number): Thing | undefined {
    return this.things.of(`${prop},${stagesLeft}`, () => {
      const { terrain, look } = this
      const thing = thingOfProp({ terrain, look, land: { groundAt: () => 0 } }, prop, stagesLeft)
      if (!thing || terrain.props.facingDeg[prop] !== ANY_WAY)
        return thing && { ...thing, squared: true }
      const variant = terrain.props.variant[prop] ?? 0
      return {
        ...thing,
        variant: (variant >> 1) % thing.mesh.variants.length,
        facing: 0,
        scale: stageScale(terrain, prop, stagesLeft),
        mirrored: (variant & 1) === 1,
        squared: false,
      }
    })
  }
}
