import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RepeatWrapping,
  type Mesh,
  ShaderMaterial,
} from 'three'
import type { Texture } from '../../../mesh/texture'

export function layersFor(texture: Texture): DataArrayTexture {
  const { rgba, width, height, isCrisp } = texture
  const depth = rgba.length / (4 * width * height)
  const layers = new DataArrayTexture(new Uint8Array(rgba.buffer), width, height, depth)
  layers.wrapS = layers.wrapT = RepeatWrapping
  layers.magFilter = isCrisp ? NearestFilter : LinearFilter
  layers.minFilter = LinearMipmapLinearFilter
  layers.generateMipmaps = layers.needsUpdate = true
  return layers
}

/** All imported Models share their materials, so each must do this just before it is drawn. */
export function bindLayers({ material }: Mesh, layers: DataArrayTexture): void {
  if (!(material instanceof ShaderMaterial) || !material.uniforms.layers) return
  material.uniforms.layers.value = layers
  material.uniformsNeedUpdate = true
}
