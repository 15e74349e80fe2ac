import { clamp } from '#engine/base/maths'
import { vec3 } from '#engine/base/vec3'
import type { Stage } from '#engine/present/stage'
import { middleOf, type Rect } from '#kits/maps/shapes'
import type { Spot } from '#kits/world_tiles/nav/lines'
import type { Terrain } from '#kits/world_tiles/terrain'
import { topAt } from './model/scene'

export type Pixel = readonly [x: number, y: number]

/** Level ground as the picture has it: where its origin is, and a metre east and south from there. */
type Plane = readonly [origin: Pixel, east: Pixel, south: Pixel]

/** Any more of a large Map at once would be slow to build. */
const WIDEST_M = 120
const MOST_PIXELS_A_METRE = 200
const MARGIN = 0.85

/**
 * Where the editor looks, and what is where in the picture. It asks the stage for nothing but
 * `toScreen`, so it holds for every profile and rig.
 */
export class Vantage {
  size: Pixel = [1, 1]
  middle: Spot = { x: 0, z: 0 }
  /** The height of the ground that it looks at. */
  private y = 0
  private zoom = 1
  private readonly planes = new Map<number, Plane>()

  constructor(private readonly stage: Stage) {}

  get pixelsPerM(): number {
    return Math.hypot(...this.plane(this.y)[1])
  }

  resize(size: Pixel, pixelRatio: number): void {
    const [, wasHigh] = this.size
    this.size = size
    this.stage.resize(...size, pixelRatio)
    // A rig fits so many metres into any height, and an editor should keep its scale.
    this.lookAt(this.middle, (this.zoom * wasHigh) / size[1])
  }

  lookAt(middle: Spot, zoom = this.zoom): void {
    Object.assign(this, { middle, zoom })
    this.stage.annotate({ camera: { point: vec3(middle.x, this.y, middle.z), zoom } })
    this.planes.clear()
  }

  /** Shows all of a rectangle that is at a height, or as much as may be shown. */
  fit(rect: Rect, y: number, mostPixelsPerM = MOST_PIXELS_A_METRE): void {
    this.y = y
    this.lookAt(middleOf(rect), 1)
    const [, east, south] = this.plane(y)
    const room = (axis: 0 | 1) =>
      this.size[axis] / (Math.abs(east[axis]) * rect.width + Math.abs(south[axis]) * rect.depth)
    this.zoomBy(Math.min(MARGIN * room(0), MARGIN * room(1), mostPixelsPerM / this.pixelsPerM))
  }

  /** What is under the pixel stays under it. */
  zoomBy(factor: number, about: Pixel = [this.size[0] / 2, this.size[1] / 2]): void {
    const { pixelsPerM } = this
    const wanted = clamp(
      pixelsPerM * factor,
      Math.max(...this.size) / WIDEST_M,
      MOST_PIXELS_A_METRE,
    )
    const held = this.onPlane(about)
    this.lookAt(this.middle, (this.zoom * wanted) / pixelsPerM)
    this.bring(held, about)
  }

  /** Moves the view so that a point of the ground is at a pixel. */
  bring(spot: Spot, to: Pixel): void {
    const there = this.onPlane(to)
    this.lookAt({ x: this.middle.x + spot.x - there.x, z: this.middle.z + spot.z - there.z })
  }

  /** Moves it no further than it must for a point to be well inside the picture. */
  keepInView(spot: Spot): void {
    const [x, y] = this.pixelOf(spot, this.y)
    const inside = (at: number, size: number) => clamp(at, 0.07 * size, 0.93 * size)
    this.bring(spot, [inside(x, this.size[0]), inside(y, this.size[1])])
  }

  pixelOf({ x, z }: Spot, y: number): Pixel {
    const [origin, east, south] = this.plane(y)
    return [origin[0] + x * east[0] + z * south[0], origin[1] + x * east[1] + z * south[1]]
  }

  /** On top of whatever is there. */
  pixelOn(terrain: Terrain, spot: Spot, under = spot): Pixel {
    return this.pixelOf(spot, topAt(terrain, under) ?? this.y)
  }

  onPlane(pixel: Pixel, y = this.y): Spot {
    const [origin, east, south] = this.plane(y)
    const [across, down] = [pixel[0] - origin[0], pixel[1] - origin[1]]
    const area = east[0] * south[1] - east[1] * south[0]
    return {
      x: (across * south[1] - down * south[0]) / area,
      z: (down * east[0] - across * east[1]) / area,
    }
  }

  /** The first tile that the pixel's ray meets. A gap counts as ground, so that it can be painted. */
  spotAt(terrain: Terrain, pixel: Pixel): Spot {
    const { levelHeightM } = terrain.biome
    const highest = terrain.levels.reduce((most, level) => Math.max(most, level), 0)
    for (let quarter = 4 * (highest + 1); quarter >= 0; quarter--) {
      const y = (quarter / 4) * levelHeightM
      const spot = this.onPlane(pixel, y)
      if ((topAt(terrain, spot) ?? -Infinity) >= y - 1e-6) return spot
    }
    return this.onPlane(pixel)
  }

  /** The corners of the picture on the ground, clockwise. */
  corners(): Spot[] {
    const [width, height] = this.size
    const pixels: Pixel[] = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ]
    return pixels.map((pixel) => this.onPlane(pixel))
  }

  private plane(y: number): Plane {
    const known = this.planes.get(y)
    if (known) return known
    const origin = this.stage.toScreen(vec3(0, y, 0))
    const step = (x: number, z: number): Pixel => {
      const to = this.stage.toScreen(vec3(x, y, z))
      return [to[0] - origin[0], to[1] - origin[1]]
    }
    const plane: Plane = [origin, step(1, 0), step(0, 1)]
    this.planes.set(y, plane)
    return plane
  }
}
