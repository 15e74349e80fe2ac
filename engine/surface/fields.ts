import type { Ground } from '../sim/input-frame'

/** A number for each point of the ground where the player is, or none where it has no meaning. */
export interface ScalarField {
  readonly type: 'scalar'
  /** Its values lie between these all over the scene, so that a legend holds wherever one looks. */
  readonly min: number
  readonly max: number
  /** It is shaded by ratios and not by differences, so `min` is above 0. */
  readonly isLogarithmic?: boolean
  at(x: number, z: number): number | undefined
}

/** A direction over the ground, of length 1 at most. */
export interface VectorField {
  readonly type: 'vector'
  at(x: number, z: number): Ground | undefined
}

/** It is good for the tick at which it was asked for. */
export type GroundField = ScalarField | VectorField

export const scalarField = (min: number, max: number, at: ScalarField['at']): ScalarField => ({
  type: 'scalar',
  min,
  max,
  at,
})

/** What lies on a square metre, for a renderer that has no art. `name` is the author's word. */
export interface Square {
  readonly sort: 'ground' | 'shallows' | 'deep' | 'cliff' | 'wall' | 'prop' | 'obstacle'
  readonly name: string
}

/** The scene from above, from 0 to `widthM` along X and to `depthM` along Z. */
export interface Chart {
  readonly widthM: number
  readonly depthM: number
  at(x: number, z: number): Square | undefined
}

/** A part of the ground, in whole metres. */
export interface Extent {
  readonly left: number
  readonly top: number
  readonly widthM: number
  readonly depthM: number
}
