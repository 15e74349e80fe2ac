import { between, times } from '#engine/mesh/affine'
import type { Finish } from '#engine/mesh/facets'
import type { Rgb } from '#engine/mesh/rgb'
import type { Look } from '#engine/present/look'
import type { Biome } from '../biome'

type GroundLook = NonNullable<Biome['grounds'][number]['look']>
export type Pattern = GroundLook['pattern']

export const isSquare = (look: GroundLook | undefined): boolean =>
  look?.square ?? look?.pattern === 'planks'

export interface GroundCoat {
  readonly base: Rgb
  readonly mottled: Rgb
  readonly growth: Rgb | undefined
  readonly finish: Finish
  readonly pattern: Pattern
  /** It keeps to its tiles: it does not spill, and nothing laps it. */
  readonly isSquare: boolean
  readonly slopes: boolean
}

/** A Biome's colours in one Style, as plain data. */
export interface Coats {
  readonly grounds: readonly GroundCoat[]
  readonly cliff: GroundCoat | undefined
  readonly shallows: Rgb
  readonly deep: Rgb
  readonly foam: Rgb
}

const BARE: Rgb = [0.55, 0.56, 0.5]
const WATER: Rgb = [0.35, 0.6, 0.68]

export function coatsOf(biome: Biome, look: Look): Coats {
  const colors = (slots: readonly string[] = []) => slots.map((slot) => look.color(slot))
  const grounds = biome.grounds.map(({ look: own }): GroundCoat => {
    const [base = BARE, mottled = times(base, 0.88), growth] = colors(own?.palette)
    const finish = look.finish(own?.material)
    return {
      base,
      mottled,
      growth,
      finish,
      pattern: own?.pattern ?? 'plain',
      isSquare: isSquare(own),
      slopes: own?.edge === 'slope',
    }
  })
  const [shallows = WATER, deep = times(shallows, 0.5), foam = between(shallows, [1, 1, 1], 0.9)] =
    colors(biome.water.palette)
  return {
    grounds,
    cliff: grounds.find(({ pattern }) => pattern === 'cracks'),
    shallows,
    deep,
    foam,
  }
}
