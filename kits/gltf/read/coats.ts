import { TextureInfo, type Document, type GLTF, type Material } from '@gltf-transform/core'
import { cos, sin } from '#engine/base/maths'
import { resized, type Pixels } from '#engine/media/pixels'
import type { Texture } from '#engine/mesh/texture'
import { extensionIn, plain } from './document'

/** What is drawn of a material: its base colour and texture, and whether it glows. */
export interface Coat {
  /** In linear light, as glTF gives it. */
  readonly color: readonly number[]
  readonly glow: number
  readonly isTwoSided: boolean
  /** Its layer of the Texture, or -1. */
  readonly layer: number
  readonly uvSet: number
  uv(at: readonly number[]): readonly [u: number, v: number]
}

export type DecodePicture = (bytes: Uint8Array<ArrayBuffer>) => Promise<Pixels>

export interface Coats {
  readonly of: (material: Material | null) => Coat
  readonly layers: Omit<Texture, 'uvs'>
}

interface UvTransform {
  readonly offset?: readonly [number, number]
  readonly scale?: readonly [number, number]
  readonly rotation?: number
  readonly texCoord?: number
}

const BARE: Coat = {
  color: [1, 1, 1],
  glow: 0,
  isTwoSided: false,
  layer: -1,
  uvSet: 0,
  uv: () => [0, 0],
}
const MOST_SIDE_PX = 1024
const MOST_TEXELS = 16 * 1024 * 1024

function coatOf(material: Material, written: GLTF.IMaterial | undefined, layer: number): Coat {
  const named = written?.pbrMetallicRoughness?.baseColorTexture
  const transform = extensionIn<UvTransform>(named, 'KHR_texture_transform') ?? {}
  const { offset: [du, dv] = [0, 0], scale: [su, sv] = [1, 1], rotation = 0 } = transform
  const [c, s] = [cos(rotation), sin(rotation)]
  const shine = material.getEmissiveTexture() ? [0, 0, 0] : material.getEmissiveFactor()
  const base = material.getBaseColorFactor()
  const glow = Math.max(...shine)
  return {
    color: shine.map((own, at) => own + (1 - glow) * (base[at] ?? 1)),
    glow,
    isTwoSided: material.getDoubleSided(),
    layer,
    uvSet: transform.texCoord ?? named?.texCoord ?? 0,
    uv: ([u = 0, v = 0]) => [du + c * su * u + s * sv * v, dv - s * su * u + c * sv * v],
  }
}

/** The least alpha, out of 255, that is drawn. Nothing is blended. */
const cutoffOf = (material: Material) =>
  ({ OPAQUE: 0, MASK: 255 * material.getAlphaCutoff(), BLEND: 128 })[material.getAlphaMode()]

function layered(pictures: readonly Pixels[], cutoffs: readonly number[]) {
  const mostPx = Math.min(MOST_SIDE_PX, Math.floor(Math.sqrt(MOST_TEXELS / pictures.length)))
  const side = (name: 'width' | 'height') =>
    Math.min(mostPx, Math.max(1, ...pictures.map((picture) => picture[name])))
  const [width, height] = [side('width'), side('height')]
  const size = 4 * width * height
  const rgba = new Uint8ClampedArray(size * Math.max(1, pictures.length))
  for (const [layer, picture] of pictures.entries()) {
    rgba.set(resized(picture, width, height).rgba, layer * size)
    for (let at = layer * size + 3; at < (layer + 1) * size; at += 4) {
      rgba[at] = (rgba[at] ?? 0) >= (cutoffs[layer] ?? 0) ? 255 : 0
    }
  }
  return { width, height, rgba }
}

export async function coatsOf(
  document: Document,
  json: GLTF.IGLTF,
  decode: DecodePicture,
): Promise<Coats> {
  const materials = document.getRoot().listMaterials()
  const written = plain(json).materials
  const imageOf = (material: Material) => material.getBaseColorTexture()?.getImage()
  const isAlike = (a: Material) => (b: Material) =>
    imageOf(a) === imageOf(b) && cutoffOf(a) === cutoffOf(b)
  const layers = materials.filter((one) => imageOf(one) && materials.find(isAlike(one)) === one)
  const pictures = await Promise.all(
    layers.map((one) => decode(new Uint8Array(imageOf(one) ?? []))),
  )
  const coats = new Map<Material | null, Coat>(
    materials.map((one, at) => [one, coatOf(one, written?.[at], layers.findIndex(isAlike(one)))]),
  )
  const isCrisp = layers.some(
    (one) => one.getBaseColorTextureInfo()?.getMagFilter() === TextureInfo.MagFilter.NEAREST,
  )
  return {
    of: (material) => coats.get(material) ?? BARE,
    layers: { ...layered(pictures, layers.map(cutoffOf)), isCrisp },
  }
}
