import { BufferAttribute, BufferGeometry, Mesh, type Material } from 'three'
import type { Facets } from '../../../mesh/facets'
import type { Water } from '../../sketch'

export function withFacets<Geometry extends BufferGeometry>(geometry: Geometry, facets: Facets) {
  geometry.setAttribute('position', new BufferAttribute(facets.positions, 3))
  geometry.setAttribute('facet', new BufferAttribute(facets.normals, 4))
  geometry.setAttribute('paint', new BufferAttribute(facets.colors, 4))
  geometry.setAttribute('finish', new BufferAttribute(facets.finishes, 4, true))
  const { skin, texture } = facets
  if (skin && texture) {
    geometry.setAttribute('pulledBy', new BufferAttribute(skin.joints, 4))
    geometry.setAttribute('pulls', new BufferAttribute(skin.weights, 4))
    geometry.setAttribute('mapping', new BufferAttribute(texture.uvs, 4))
  }
  return geometry
}

export const waterGeometry = ({ positions, colors, shores }: Water): BufferGeometry =>
  new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('paint', new BufferAttribute(colors, 4, true))
    .setAttribute('shore', new BufferAttribute(shores, 2))

/** The shaders place every corner in the world, and views have already left out what is unseen. */
export function meshOf(geometry: BufferGeometry, material: Material): Mesh {
  const mesh = new Mesh(geometry, material)
  mesh.frustumCulled = false
  mesh.matrixAutoUpdate = false
  return mesh
}
