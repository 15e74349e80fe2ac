import { Accessor, BufferUtils, type GLTF } from '@gltf-transform/core'
import { otherPictureKind, vetPng } from '#engine/media/png'
import { damaged } from '#engine/media/refusals'
import { blamingFile, type Outline } from './outline'

/** The bytes of each file that a model names, and its path in the pack, by URI. */
export type Companions = ReadonlyMap<string, { readonly path: string; readonly bytes: Uint8Array }>

type Reference = readonly [what: string, among: readonly unknown[] | undefined, index?: number]

function* referencesIn(json: GLTF.IGLTF): Iterable<Reference> {
  const { nodes, accessors } = json
  for (const node of nodes ?? []) {
    yield* [['mesh', json.meshes, node.mesh] as const, ['skin', json.skins, node.skin] as const]
    for (const child of node.children ?? []) yield ['node', nodes, child]
  }
  for (const { indices, material, attributes } of json.meshes?.flatMap((m) => m.primitives) ?? []) {
    yield ['material', json.materials, material]
    for (const index of [indices, ...Object.values(attributes)])
      yield ['accessor', accessors, index]
  }
  for (const { joints, inverseBindMatrices } of json.skins ?? []) {
    yield ['accessor', accessors, inverseBindMatrices]
    for (const joint of joints) yield ['node', nodes, joint]
  }
  for (const { samplers, channels } of json.animations ?? []) {
    for (const index of samplers.flatMap(({ input, output }) => [input, output])) {
      yield ['accessor', accessors, index]
    }
    for (const { sampler } of channels) yield ['sampler', samplers, sampler]
  }
  for (const { bufferView } of [...(accessors ?? []), ...(json.images ?? [])]) {
    yield ['buffer view', json.bufferViews, bufferView]
  }
  for (const { source } of json.textures ?? []) yield ['image', json.images, source]
}

function vet(path: string, { json, binary }: Outline, companions: Companions): void {
  for (const [what, among, index] of referencesIn(json)) {
    if (index !== undefined && !among?.[index]) throw damaged(path, `it has no ${what} ${index}`)
  }
  const fileAt = (uri: string) =>
    companions.get(uri) ?? { path, bytes: BufferUtils.createBufferFromDataURI(uri) }
  const buffers = (json.buffers ?? []).map(({ uri, byteLength }) => {
    const file = uri === undefined ? { path, bytes: binary ?? new Uint8Array() } : fileAt(uri)
    if (file.bytes.length < byteLength) throw damaged(file.path, 'it is cut short')
    return file.bytes
  })
  const views = (json.bufferViews ?? []).map(({ buffer, byteOffset = 0, byteLength }, index) => {
    const bytes = buffers[buffer]?.subarray(byteOffset, byteOffset + byteLength)
    if (bytes?.length === byteLength) return bytes
    throw damaged(path, `buffer view ${index} lies outside its buffer`)
  })
  for (const [index, accessor] of (json.accessors ?? []).entries()) {
    const { bufferView, byteOffset = 0, count, type, componentType } = accessor
    if (bufferView === undefined) continue
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType)
    const end =
      byteOffset + (count - 1) * (json.bufferViews?.[bufferView]?.byteStride ?? size) + size
    if (!(end <= (views[bufferView]?.length ?? 0))) {
      throw damaged(path, `accessor ${index} lies outside its buffer`)
    }
  }
  for (const [index, { uri, bufferView = -1 }] of (json.images ?? []).entries()) {
    const bytes = (uri === undefined ? views[bufferView] : fileAt(uri).bytes) ?? new Uint8Array()
    const name = companions.get(uri ?? '')?.path ?? `${path}, image ${index}`
    if (!otherPictureKind(bytes)) vetPng(name, bytes)
  }
}

/** Sees that all which a model points to is there, so that loading it will not fail in play. */
export const vetModel = (path: string, outline: Outline, companions: Companions): void =>
  blamingFile(path, () => vet(path, outline, companions))
