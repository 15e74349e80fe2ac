import { DataTexture, LinearFilter, NearestFilter } from 'three'
import type { Shading } from '../../sketch'
import type { Uniforms } from './uniforms'

/** The picture that the studio lays over the ground. It is sent again only when it has changed. */
export class ShadingTexture {
  private shown: Shading | undefined
  private texture: DataTexture | undefined

  constructor(private readonly uniforms: Uniforms) {}

  show(shading: Shading | undefined): void {
    if (shading === this.shown) return
    this.dispose()
    this.shown = shading
    const { shadingMap, shadingPlace } = this.uniforms
    shadingMap.value = null
    shadingPlace.value.fill(0)
    if (!shading) return
    const { left, top, cellM, width, height, rgba, isFine } = shading
    const texture = new DataTexture(rgba, width, height)
    texture.magFilter = texture.minFilter = isFine ? LinearFilter : NearestFilter
    texture.needsUpdate = true
    shadingMap.value = this.texture = texture
    shadingPlace.value.set([left, top, 1 / (width * cellM), 1 / (height * cellM)])
  }

  dispose(): void {
    this.texture?.dispose()
    this.texture = undefined
  }
}
