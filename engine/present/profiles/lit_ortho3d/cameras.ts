import type { OrthographicCamera } from 'three'
import { degrees } from '../../../base/maths'
import { dot, minus, plus, type Point } from '../../../mesh/affine'
import { Lens } from '../../lens'

export function aim(camera: OrthographicCamera, lens: Lens): void {
  const { halfWidthM, halfHeightM, reachM, centre } = lens
  Object.assign(camera, { left: -halfWidthM, right: halfWidthM, near: -reachM })
  Object.assign(camera, { bottom: -halfHeightM, top: halfHeightM, far: reachM })
  camera.position.set(...centre)
  camera.up.set(...lens.up)
  camera.lookAt(...plus(centre, lens.forward))
  camera.updateProjectionMatrix()
  camera.updateMatrixWorld()
}

/** Shadows fall on ground this far above and below what the camera follows. */
const RELIEF_M = 5

/** The sun's view of all that a lens shows. Its size does not change as the lens moves. */
export function sunLens(lens: Lens, [x, y, z]: Point, texels: number): Lens {
  const framing = {
    yawDeg: degrees(Math.atan2(x, z)),
    pitchDeg: degrees(Math.asin(y)),
    viewHeightM: 1,
    distanceM: 2 * (lens.halfWidthM + lens.halfHeightM) + 20,
    snapTexels: true,
  }
  const { centre } = lens
  const { right, up } = new Lens(framing, centre, 1)
  const reliefM = Math.min(RELIEF_M, lens.halfHeightM)
  const corners = [-reliefM, reliefM].flatMap((by) => lens.cornersAt(centre[1] + by))
  const extents = corners.flatMap((corner) =>
    [right, up].map((axis) => dot(minus(corner, centre), axis)),
  )
  const viewHeightM = Math.ceil(2 * Math.max(...extents))
  return new Lens({ ...framing, viewHeightM }, centre, 1).snapped(texels)
}
