import { Color, LinearSRGBColorSpace, Camera, WebGLRenderer } from 'three'
import { Failure } from '../../../base/failure'
import { rgbOf } from '../../../mesh/rgb'
import type { Sketch, Spark } from '../../sketch'
import type { Costs, Painter, Quality, Size } from '../../view'
import { aim } from './cameras'
import { meshOf } from './geometry'
import { newMaterials } from './materials'
import { Scenery } from './scenery'
import { ShadingTexture } from './shading-texture'
import { Shadows } from './shadows'
import { skyAt, type Sky } from './sky'
import { Smoothing } from './smoothing'
import { TIERS } from './tiers'
import { lampColor, newUniforms, setUniforms } from './uniforms'

function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const context = canvas.getContext('webgl2', { antialias: false, alpha: false })
  if (context) return context
  throw new Failure(
    'look.no_webgl',
    'This browser cannot draw the game, because WebGL 2 is missing or turned off.',
    'Turn on hardware acceleration, or use a current Chrome, Edge, Firefox or Safari.',
  )
}

function drawsInSoftware(context: WebGL2RenderingContext): boolean {
  const names = context.getExtension('WEBGL_debug_renderer_info')
  const name: unknown = context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER)
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name))
}

const halosOf = (sketch: Sketch, { dark }: Sky): Spark[] =>
  sketch.lamps.map((lamp) => ({
    ...lamp,
    look: 'halo',
    sizeM: 1.2 + lamp.radiusM * 0.35,
    color: rgbOf(lampColor(lamp, sketch)),
    opacity: 0.03 + 0.17 * dark,
  }))

export class LitPainter implements Painter {
  readonly isSlow: boolean
  private readonly renderer: WebGLRenderer
  private readonly camera = new Camera()
  private readonly uniforms = newUniforms()
  private readonly materials = newMaterials(this.uniforms)
  private readonly scenery = new Scenery(this.materials)
  private readonly shadows = new Shadows(this.uniforms)
  private readonly shading = new ShadingTexture(this.uniforms)
  private readonly smoothing = new Smoothing()

  constructor(canvas: HTMLCanvasElement) {
    const context = openContext(canvas)
    this.isSlow = drawsInSoftware(context)
    this.renderer = new WebGLRenderer({ canvas, context })
    // The shaders write finished colours. This also gives every target the same programs.
    this.renderer.outputColorSpace = LinearSRGBColorSpace
    this.renderer.sortObjects = false
    this.renderer.info.autoReset = false
    this.warmUp()
  }

  paint(sketch: Sketch, size: Size, quality: Quality, scale = 1): Costs {
    const { renderer, camera, uniforms, scenery } = this
    const tier = TIERS[quality]
    const texels = this.fit(size, tier.mostPixels * scale * scale)
    const lens = sketch.lens.snapped(texels)
    const sky = skyAt(sketch.daylight, sketch.style)
    setUniforms(uniforms, sketch, sky)
    uniforms.texelM.value = lens.framing.viewHeightM / texels
    uniforms.shadowTaps.value = tier.shadowTaps
    uniforms.cornerLampCount.value = tier.hasFineLamps ? 0 : sketch.lamps.length
    this.shading.show(sketch.shading)
    scenery.show(sketch, [...halosOf(sketch, sky), ...sketch.sparks], tier)
    uniforms.joints.value = scenery.joints.finish()
    aim(camera, lens)

    renderer.info.reset()
    renderer.setClearColor(new Color().fromArray(sky.fog.map(Math.sqrt)))
    this.shadows.cast(renderer, scenery.casting, lens, sky.toSun, tier.shadowTexels)
    renderer.setRenderTarget(null)
    if (tier.smooths) this.smoothing.render(renderer, scenery.seen, camera)
    else renderer.render(scenery.seen, camera)

    const { render, memory, programs } = renderer.info
    const held = memory.geometries + memory.textures + (programs?.length ?? 0)
    return { draws: render.calls, triangles: render.triangles, held, quality }
  }

  dispose(): void {
    const parts = [this.scenery, this.shadows, this.shading, this.smoothing, ...this.materials.all]
    for (const part of parts) part.dispose()
    this.renderer.dispose()
    // A browser allows a page only a few contexts, and frees an idle one only when it collects it.
    this.renderer.forceContextLoss()
  }

  /** Compiles the shaders now, and not in the middle of play. Those of imported Models wait for one. */
  private warmUp(): void {
    const { copy } = this.smoothing
    const meshes = this.materials.all
      .filter((one) => !one.defines.IMPORTED)
      .map((one) => meshOf(copy.geometry, one))
    for (const mesh of [copy, ...meshes]) this.renderer.compile(mesh, this.camera)
  }

  /** Sizes the canvas, and gives its height in texels. */
  private fit({ width, height, pixelRatio }: Size, mostPixels: number): number {
    const ratio = Math.min(pixelRatio, Math.sqrt(mostPixels / (width * height)))
    const across = Math.max(1, Math.round(width * ratio))
    const down = Math.max(1, Math.round(height * ratio))
    const canvas = this.renderer.domElement
    if (canvas.width !== across || canvas.height !== down)
      this.renderer.setSize(across, down, false)
    return down
  }
}
