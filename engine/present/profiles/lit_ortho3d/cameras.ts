import type { Camera } from 'three'
import { degrees } from '../../../base/maths'
import { dot, minus, plus, type Point } from '../../../mesh/affine'
import { Lens } from '../../lens'

export function aim(camera: Camera, lens: Lens): void {
  const { halfWidthM, halfHeightM, reachM, framing, eye = lens.centre } = lens
  if (framing.perspective) {
    const { nearM, farM } = framing.perspective
    const [x, y] = [
      (halfWidthM * nearM) / framing.distanceM,
      (halfHeightM * nearM) / framing.distanceM,
    ]
    camera.projectionMatrix.makePerspective(-x, x, y, -y, nearM, farM)
  } else {
    const [x, y] = [halfWidthM, halfHeightM]
    camera.projectionMatrix.makeOrthographic(-x, x, y, -y, -reachM, reachM)
  }
  camera.position.set(...eye)
  camera.up.set(...lens.up)
  camera.lookAt(...plus(eye, lens.forward))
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
