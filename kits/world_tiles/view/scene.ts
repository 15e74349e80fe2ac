import { canonicalJson } from '#engine/base/json'
import { entryOf } from '#engine/base/records'
import type { Mesh } from '#engine/mesh/mesh'
import { jointsIn, stanceIn } from '#engine/mesh/stance'
import type { Lens } from '#engine/present/lens'
import type { Look } from '#engine/present/look'
import { Memo } from '#engine/present/memo'
import { showsThing, type Patch, type Sketch, type Thing } from '#engine/present/sketch'
import type { Terrain } from '../terrain'
import { CHUNK_TILES, meshChunk, tilesOfChunk } from './chunk'
import { coatsOf, type Coats } from './coats'
import { TileLand } from './land'
import { propsOfChunk, thingOfProp } from './props'

interface Standing {
  readonly prop: number
  stagesLeft: number
  thing: Thing | undefined
}

interface Chunk {
  readonly patch: Patch
  readonly props: readonly Standing[]
}

/** Ground this far outside the picture may throw a shadow into it, or hold a tree that does. */
const MARGIN_M = 5

/** One terrain in one look, built a chunk at a time as the camera comes to it. */
export class TileScene {
  readonly land: TileLand
  private readonly coats: Coats
  private readonly recipe: string
  private readonly chunks = new Memo<Chunk>(400)

  constructor(
    readonly terrain: Terrain,
    readonly look: Look,
  ) {
    const { levelHeightM, stepLevels } = terrain.biome
    this.land = new TileLand(terrain)
    this.coats = coatsOf(terrain.biome, look)
    this.recipe = canonicalJson([
      this.coats,
      levelHeightM,
      stepLevels,
      terrain.indoors !== undefined,
    ])
  }

  draw(stagesLeft: Uint8Array, sketch: Sketch): void {
    const poses = new Map<Mesh, Thing['joints']>()
    const idling = ({ figure }: Mesh) =>
      jointsIn(figure, stanceIn(figure, 'idle', 0, sketch.timeSec))
    for (const { patch, props } of this.chunksIn(sketch.lens)) {
      sketch.patches.push(patch)
      for (const standing of props) {
        const thing = this.thingOf(standing, stagesLeft[standing.prop] ?? 0)
        if (!thing || !showsThing(sketch.lens, thing, thing.mesh)) continue
        const { mesh } = thing
        if (mesh.figure.joints.length === 0) sketch.things.push(thing)
        else sketch.things.push({ ...thing, joints: entryOf(poses, mesh, () => idling(mesh)) })
      }
    }
  }

  private thingOf(standing: Standing, stagesLeft: number): Thing | undefined {
    if (standing.stagesLeft !== stagesLeft) {
      standing.stagesLeft = stagesLeft
      standing.thing = thingOfProp(this, standing.prop, stagesLeft)
    }
    return standing.thing
  }

  private *chunksIn(lens: Lens): Generator<Chunk> {
    const { lowestM, highestM } = this.land
    const corners = [...lens.cornersAt(lowestM), ...lens.cornersAt(highestM)]
    const span = (axis: 0 | 2) => {
      const all = corners.map((corner) => corner[axis])
      const first = Math.floor((Math.min(...all) - MARGIN_M) / CHUNK_TILES)
      const last = Math.floor((Math.max(...all) + MARGIN_M) / CHUNK_TILES)
      return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * CHUNK_TILES)
    }
    const half = CHUNK_TILES / 2
    const halfHeightM = (highestM - lowestM) / 2
    for (const top of span(2)) {
      for (const left of span(0)) {
        const y = lowestM + halfHeightM
        if (!lens.showsBox(left + half, y, top + half, half, halfHeightM, MARGIN_M)) continue
        yield this.chunks.of(`${left},${top}`, () => this.build(left, top))
      }
    }
  }

  private build(left: number, top: number): Chunk {
    const { terrain, coats, recipe, look } = this
    const tiles = tilesOfChunk(terrain, left, top)
    return {
      patch: look.workshop.patches.of(tiles + recipe, () => meshChunk(terrain, coats, left, top)),
      props: propsOfChunk(terrain, left, top).map((prop) => ({
        prop,
        stagesLeft: -1,
        thing: undefined,
      })),
    }
  }
}
