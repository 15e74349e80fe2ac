import { lerp, radians, TAU } from '#engine/base/maths'
import { stray } from '#engine/mesh/scatter'
import type { Look } from '#engine/present/look'
import type { Thing } from '#engine/present/sketch'
import { ANY_WAY, NO_PROP, subjectOfProp, tileAt, type Terrain } from '../terrain'
import { CHUNK_TILES } from './chunk'
import type { TileLand } from './land'

/** The props that stand on a chunk's tiles. */
export function propsOfChunk(terrain: Terrain, left: number, top: number): number[] {
  return Array.from({ length: CHUNK_TILES * CHUNK_TILES }, (_, at) => {
    const tile = tileAt(terrain, left + (at % CHUNK_TILES), top + Math.floor(at / CHUNK_TILES))
    const prop = terrain.propAt[tile] ?? NO_PROP
    return terrain.props.tile[prop] === tile ? prop : NO_PROP
  }).filter((prop) => prop !== NO_PROP)
}

/** The size of a prop at its last stage, beside its first. */
const LAST_STAGE = 0.7
/** What the wind bends, it bends one way, so foliage is turned by no more than this. */
const FOLIAGE_TURN = 0.5

/** A prop shrinks as its stages are taken. */
export function stageScale({ props, biome }: Terrain, prop: number, stagesLeft: number): number {
  const stages = biome.props[props.kind[prop] ?? 0]?.stages ?? 1
  return stages > 1 && stagesLeft > 0 ? lerp(LAST_STAGE, 1, (stagesLeft - 1) / (stages - 1)) : 1
}

/** A prop with so many of its stages left. Undefined where there is nothing to see. */
export function thingOfProp(
  { terrain, land, look }: { terrain: Terrain; land: Pick<TileLand, 'groundAt'>; look: Look },
  prop: number,
  stagesLeft: number,
): Thing | undefined {
  const { props, biome } = terrain
  const kind = biome.props[props.kind[prop] ?? 0]
  const model = stagesLeft > 0 ? kind?.model : kind?.spent?.model
  if (!kind || model === undefined) return undefined
  const mesh = look.mesh(model)
  const [x, z, variant] = [props.x[prop] ?? 0, props.z[prop] ?? 0, props.variant[prop] ?? 0]
  const whole = kind.model === undefined ? mesh : look.mesh(kind.model)
  const facingDeg = props.facingDeg[prop] ?? ANY_WAY
  const vary = (salt: number) => (facingDeg === ANY_WAY ? stray(variant, salt) : 0)
  return {
    id: subjectOfProp(terrain, prop),
    picks: stagesLeft > 0 && kind.take !== undefined,
    mesh,
    variant: variant % mesh.variants.length,
    x,
    y: land.groundAt(x, z),
    z,
    facing: radians(Math.max(0, facingDeg)) + vary(1) * (whole.leans ? FOLIAGE_TURN : TAU / 2),
    scale: (1 + 0.16 * vary(2)) * stageScale(terrain, prop, stagesLeft),
    shade: 1 + 0.14 * vary(3),
  }
}
