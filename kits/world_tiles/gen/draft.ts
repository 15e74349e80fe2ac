import { Failure } from '#engine/base/failure'
import { clamp } from '#engine/base/maths'
import { didYouMean } from '#engine/base/nearest'
import { Random } from '#engine/base/random'
import { entryOf } from '#engine/base/records'
import { HIGHEST_LEVEL, type Biome } from '../biome'
import { reachable, waysOf } from '../nav/ways'
import { columnOf, NO_PROP, rowOf, waterDepth, type Grid, type Spawn, type Stamp } from '../terrain'
import { cliffsOf, distancesFrom, FOOT } from './distances'
import { noiseOver, percentile } from './noise'

/** Relief is height in 256ths of a level, so that slopes add up before they are cut into steps. */
export const LEVEL = 256

export interface DraftProp {
  readonly kind: number
  readonly tile: number
  /** From the middle of its tile, in sixteenths of a metre. */
  readonly east: number
  readonly south: number
  readonly variant: number
  readonly facingDeg?: number | undefined
}

/** What is worked out from the shape of the land, and kept until that changes. */
interface Measures {
  ways?: Uint8Array
  toShore?: Int32Array
  cliffs?: Uint8Array
  toCliff?: Int32Array
  toFoot?: Int32Array
}

/** A world while its passes work on it. */
export class Draft implements Grid {
  readonly size: number
  readonly relief: Int32Array
  readonly levels: Uint8Array
  readonly waters: Uint8Array
  readonly grounds: Uint8Array
  walls: Uint8Array | undefined = undefined
  props: DraftProp[] = []
  readonly propAt: Int32Array
  /** 1 under a wall, or a prop that blocks bodies. */
  readonly blocked: Uint8Array
  /** 1 where no prop may go. */
  readonly keptClear: Uint8Array
  readonly places = new Map<string, number>()
  readonly spawns: Spawn[] = []
  readonly stamps: Stamp[] = []
  /** The pass that is running, and its stream. */
  passId = ''
  random: Random

  private measures: Measures | undefined = undefined
  private readonly blotches = new Map<string, Int32Array>()
  private readonly reaches = new Map<number, Uint8Array>()

  constructor(
    readonly width: number,
    readonly depth: number,
    readonly biome: Biome,
    private readonly seed: number,
    private readonly streamPrefix: string,
  ) {
    this.size = width * depth
    this.relief = new Int32Array(this.size).fill(biome.water.level * LEVEL)
    this.levels = new Uint8Array(this.size).fill(biome.water.level)
    this.waters = this.levels.slice()
    this.grounds = new Uint8Array(this.size)
    this.propAt = new Int32Array(this.size).fill(NO_PROP)
    this.blocked = new Uint8Array(this.size)
    this.keptClear = new Uint8Array(this.size)
    this.random = this.stream('')
  }

  begin(passId: string): void {
    this.passId = passId
    this.random = this.stream(passId)
  }

  setRelief(tile: number, relief: number): void {
    this.relief[tile] = relief
    this.levels[tile] = clamp(relief >> 8, 0, HIGHEST_LEVEL)
    this.measures = undefined
  }

  setLevel(tile: number, level: number): void {
    this.setRelief(tile, level * LEVEL)
  }

  /** Makes a tile a WALL or, with 0, open ground. */
  build(tile: number, wall: number): void {
    if (wall > 0) this.walls ??= new Uint8Array(this.size)
    if (this.walls) this.walls[tile] = wall
    this.blocked[tile] = wall > 0 ? 1 : 0
    this.measures = undefined
  }

  /** Takes away each prop that holds any of some tiles. */
  uproot(isCleared: (tile: number) => boolean): void {
    const gone = new Set(this.propAt.filter((prop, tile) => prop !== NO_PROP && isCleared(tile)))
    let count = 0
    const renumbered = this.props.map((_, prop) => (gone.has(prop) ? NO_PROP : count++))
    this.props = this.props.filter((_, prop) => !gone.has(prop))
    this.propAt.forEach((prop, tile) => {
      if (gone.has(prop)) this.blocked[tile] = 0
      this.propAt[tile] = renumbered[prop] ?? NO_PROP
    })
    this.measures = undefined
  }

  /** Gives every tile a new relief. */
  reshape(reliefOf: (relief: number, tile: number, column: number, row: number) => number): void {
    for (let row = 0, tile = 0; row < this.depth; row++) {
      for (let column = 0; column < this.width; column++, tile++) {
        this.setRelief(tile, reliefOf(this.relief[tile] ?? 0, tile, column, row))
      }
    }
  }

  /** Visits the square of tiles round one, with each one's squared distance from it. */
  around(centre: number, radius: number, visit: (tile: number, squared: number) => void): void {
    const [column, row] = [columnOf(this, centre), rowOf(this, centre)]
    for (let z = Math.max(-radius, -row); z <= radius && row + z < this.depth; z++) {
      for (let x = Math.max(-radius, -column); x <= radius && column + x < this.width; x++) {
        visit(centre + z * this.width + x, x * x + z * z)
      }
    }
  }

  get ways(): Uint8Array {
    return (this.measured().ways ??= waysOf(this))
  }

  get toShore(): Int32Array {
    return (this.measured().toShore ??= distancesFrom(this, (tile) => waterDepth(this, tile) > 0))
  }

  get toCliff(): Int32Array {
    const { cliffs } = this
    return (this.measured().toCliff ??= distancesFrom(this, (tile) => cliffs[tile] !== 0))
  }

  get toFoot(): Int32Array {
    const { cliffs } = this
    return (this.measured().toFoot ??= distancesFrom(this, (tile) => cliffs[tile] === FOOT))
  }

  private get cliffs(): Uint8Array {
    return (this.measured().cliffs ??= cliffsOf(this))
  }

  /** Props never shut a way, so this holds for as long as the land keeps its shape. */
  reachableFrom(start: number): Uint8Array {
    const { ways } = this
    return entryOf(this.reaches, start, () => reachable(this, ways, this.blocked, start))
  }

  /** Noise, and the value below which it covers `percent` of the world. */
  patches(sizeTiles: number, percent: number, name?: string): [Int32Array, number] {
    const key = name === undefined ? `${this.passId}/patches` : `patches:${name}/${sizeTiles}`
    const noise = entryOf(this.blotches, key, () => noiseOver(this, this.stream(key), sizeTiles, 2))
    return [noise, percentile(noise, percent)]
  }

  placeNamed(name: string): number {
    const tile = this.places.get(name)
    if (tile !== undefined) return tile
    throw new Failure(
      'world.place_too_late',
      `It needs the place "${name}", which no pass before it names.`,
      'Move it below the pass that does, or list that pass in its "after".',
    )
  }

  indexOf(list: 'grounds' | 'props', id: string): number {
    const ids = this.biome[list].map((entry) => entry.id)
    if (ids.includes(id)) return ids.indexOf(id)
    throw new Failure(
      'world.not_in_biome',
      `"${id}" is not among the ${list} of ${this.biome.id}.`,
      didYouMean(id, ids),
    )
  }

  private measured(): Measures {
    if (!this.measures) this.reaches.clear()
    return (this.measures ??= {})
  }

  private stream(name: string): Random {
    return Random.named(this.seed, `${this.streamPrefix}/${name}`)
  }
}

/** A pass found nowhere for what it must place. Another try at the world may do better. */
export class NoRoom extends Failure {
  constructor(what: string) {
    super('world.no_room', `It finds no room for ${what}.`, 'Loosen its "where", or ask for less.')
  }
}
