import { apply, plus, times, type Affine, type Point } from './affine'
import type { Facets } from './facets'

/** For each corner, four joints and the share of it that each moves. */
export interface Skin {
  readonly joints: Uint16Array
  readonly weights: Float32Array
}

/** The positions of some facets, once these joints have moved them. */
export function posedCorners(facets: Facets, joints: readonly Affine[] = []): Float32Array {
  const { positions, normals, skin } = facets
  if (joints.length === 0) return positions
  const posed = new Float32Array(positions.length)
  for (let corner = 0; 3 * corner < positions.length; corner++) {
    const [x = 0, y = 0, z = 0] = positions.subarray(3 * corner, 3 * corner + 3)
    const by = (index = -1): Point => (joints[index] ? apply(joints[index], [x, y, z]) : [x, y, z])
    const pulls = skin
      ? [0, 1, 2, 3].map((k) =>
          times(by(skin.joints[4 * corner + k]), skin.weights[4 * corner + k] ?? 0),
        )
      : [by(normals[4 * corner + 3])]
    posed.set(pulls.reduce(plus), 3 * corner)
  }
  return posed
}
