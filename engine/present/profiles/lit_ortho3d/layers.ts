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

/** Draws some meshes with an imported texture, though their materials are shared with others. */
export function layersFor(texture: Texture, meshes: readonly Mesh[]): DataArrayTexture {
  const { rgba, width, height, isCrisp } = texture
  const depth = rgba.length / (4 * width * height)
  const layers = new DataArrayTexture(new Uint8Array(rgba.buffer), width, height, depth)
  layers.wrapS = layers.wrapT = RepeatWrapping
  layers.magFilter = isCrisp ? NearestFilter : LinearFilter
  layers.minFilter = LinearMipmapLinearFilter
  layers.generateMipmaps = layers.needsUpdate = true
  for (const mesh of meshes) {
    mesh.onBeforeRender = () => {
      const { material } = mesh
      if (!(material instanceof ShaderMaterial) || !material.uniforms.layers) return
      material.uniforms.layers.value = layers
      material.uniformsNeedUpdate = true
    }
  }
  return layers
}
