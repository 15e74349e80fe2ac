import {
  BufferAttribute,
  BufferGeometry,
  ShaderMaterial,
  WebGLRenderTarget,
  type Camera,
  type Scene,
  type WebGLRenderer,
} from 'three'
import { meshOf } from './geometry'

const WHOLE_SCREEN = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0])

/** Multisampling that can be left off. A canvas's own is fixed for good when it is opened. */
export class Smoothing {
  private readonly target = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false })
  private readonly geometry = new BufferGeometry()
  private readonly material = new ShaderMaterial({
    uniforms: { picture: { value: this.target.texture } },
    vertexShader: 'void main() { gl_Position = vec4(position, 1.0); }',
    fragmentShader: `uniform sampler2D picture;
      void main() { gl_FragColor = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); }`,
    depthTest: false,
  })
  readonly copy = meshOf(this.geometry, this.material)

  constructor() {
    this.geometry.setAttribute('position', new BufferAttribute(WHOLE_SCREEN, 3))
  }

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.target.setSize(renderer.domElement.width, renderer.domElement.height)
    renderer.setRenderTarget(this.target)
    renderer.render(scene, camera)
    renderer.setRenderTarget(null)
    renderer.render(this.copy, camera)
  }

  dispose(): void {
    this.target.dispose()
    this.geometry.dispose()
    this.material.dispose()
  }
}
