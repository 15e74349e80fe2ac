import type { Quality } from '../../view'

/** What a quality spends. */
export interface Tier {
  readonly mostPixels: number
  readonly shadowTexels: number
  readonly shadowTaps: number
  readonly smooths: boolean
  /** Whether lamplight is worked out for each pixel, or else for each corner. */
  readonly hasFineLamps: boolean
  /** A still Model that is lower than this casts no shadow. */
  readonly shortestCasterM: number
  /** Nor does a Model that is in the picture more times than this. */
  readonly mostCasters: number
}

const THOROUGH = { hasFineLamps: true, shortestCasterM: 0, mostCasters: Infinity }

export const TIERS: Record<Quality, Tier> = {
  full: { mostPixels: 3840 * 2160, shadowTexels: 2048, shadowTaps: 4, smooths: true, ...THOROUGH },
  medium: {
    mostPixels: 1600 * 900,
    shadowTexels: 1024,
    shadowTaps: 1,
    smooths: false,
    ...THOROUGH,
  },
  low: {
    mostPixels: 640 * 360,
    shadowTexels: 512,
    shadowTaps: 1,
    smooths: false,
    hasFineLamps: false,
    shortestCasterM: 0.7,
    mostCasters: 64,
  },
}
