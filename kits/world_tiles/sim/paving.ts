import { Failure } from '#engine/base/failure'
import { hypot } from '#engine/base/maths'
import { didYouMean } from '#engine/base/nearest'
import type { Table } from '#engine/sim/state/globals'
import type { Land } from '../land'
import type { Spot } from '../nav/lines'
import { centreOf, columnOf, NO_TILE, rowOf, tileAt, tilesAround, type Terrain } from '../terrain'

type Rows = Table<string, { readonly ground: string }>

const keyOf = (terrain: Terrain, tile: number) =>
  `${terrain.id}/${columnOf(terrain, tile)},${rowOf(terrain, tile)}`

const indexOf = ({ biome }: Terrain, ground: string) =>
  biome.grounds.findIndex(({ id }) => id === ground)

/** The ground that play has laid over the ground that a scene was made with. */
export class Paving {
  constructor(private readonly rows: Rows) {}

  /** On the tile under a point, and on each whose middle is within a distance of it. */
  lay(land: Land, { x, z }: Spot, radiusM: number, ground: string): void {
    const { terrain } = land
    const index = indexOf(terrain, ground)
    if (index < 0) {
      const hint = didYouMean(
        ground,
        terrain.biome.grounds.map(({ id }) => id),
      )
      const message = `"${ground}" is not among the grounds of ${terrain.biome.id}.`
      throw new Failure('world.not_in_biome', message, hint)
    }
    const under = tileAt(terrain, x, z)
    for (const tile of tilesAround(terrain, x, z, Math.max(0, radiusM))) {
      const middle = centreOf(terrain, tile)
      if (terrain.walls?.[tile]) continue
      if (tile !== under && hypot(middle.x - x, middle.z - z) > radiusM) continue
      if (terrain.grounds[tile] === index) this.rows.delete(keyOf(terrain, tile))
      else this.rows.set(keyOf(terrain, tile), { ground })
      land.setGround(tile, index)
    }
  }

  clear(scene: string): void {
    for (const key of Array.from(this.rows.rows.keys())) {
      if (key.startsWith(`${scene}/`)) this.rows.delete(key)
    }
  }

  /** Gives a land all that is laid in its scene. */
  catchUp(land: Land): void {
    const rows = [...this.rows.rows.keys()].map((key) => this.read(key, land.terrain))
    land.setGrounds(new Map(rows.filter((row) => row !== undefined)))
  }

  /** Forgets what lies on tiles, or is of grounds, that an edit has taken away. */
  prune(terrainOf: (scene: string) => Terrain | undefined, dropped: (what: string) => void): void {
    for (const key of Array.from(this.rows.rows.keys())) {
      const [scene = ''] = key.split('/')
      const terrain = terrainOf(scene)
      if (terrain && this.read(key, terrain)) continue
      this.rows.delete(key)
      dropped(`ground that was laid, and no longer fits ${scene}`)
    }
  }

  private read(key: string, terrain: Terrain): [tile: number, ground: number] | undefined {
    const [scene, column, row] = key.split(/[/,]/)
    if (scene !== terrain.id) return undefined
    const tile = tileAt(terrain, Number(column), Number(row))
    const ground = indexOf(terrain, this.rows.get(key)?.ground ?? '')
    return tile === NO_TILE || ground < 0 ? undefined : [tile, ground]
  }
}
