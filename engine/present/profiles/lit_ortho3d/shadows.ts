import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  Camera,
  RedFormat,
  WebGLRenderTarget,
  type Scene,
  type WebGLRenderer,
} from 'three'
import type { Point } from '../../../mesh/affine'
import type { Lens } from '../../lens'
import { aim, sunLens } from './cameras'
import type { Uniforms } from './uniforms'

const CLIP_TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5)

/** How far the sun's light gets, over all that is in the picture. */
export class Shadows {
  private readonly camera = new Camera()
  private readonly target: WebGLRenderTarget

  constructor(private readonly uniforms: Uniforms) {
    const depthTexture = new DepthTexture(1, 1)
    depthTexture.compareFunction = LessEqualCompare
    depthTexture.magFilter = depthTexture.minFilter = LinearFilter
    this.target = new WebGLRenderTarget(1, 1, { depthTexture, format: RedFormat })
  }

  cast(renderer: WebGLRenderer, casters: Scene, lens: Lens, toSun: Point, texels: number): void {
    const { camera, target, uniforms } = this
    const sun = sunLens(lens, toSun, texels)
    aim(camera, sun)
    target.setSize(texels, texels)
    renderer.setRenderTarget(target)
    renderer.render(casters, camera)
    uniforms.shadowMap.value = target.depthTexture
    uniforms.shadowTexel.value = [1 / texels, sun.framing.viewHeightM / texels]
    uniforms.shadowMatrix.value
      .multiplyMatrices(CLIP_TO_TEXTURE, camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse)
  }

  dispose(): void {
    this.target.dispose()
  }
}
