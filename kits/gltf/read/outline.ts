import type { GLTF } from '@gltf-transform/core'
import { Failure } from '#engine/base/failure'
import { isObject } from '#engine/base/json'
import { grouped } from '#engine/base/limits'
import { hasTag, viewOf } from '#engine/media/bytes'
import { damaged, notA, tooLarge, unsupported } from '#engine/media/refusals'
import { jsonOf } from '#engine/media/text'

/** What a glTF file says of itself. Unlike the whole model, it can be had at once. */
export interface Outline {
  readonly json: GLTF.IGLTF
  /** The buffer inside a GLB. */
  readonly binary: Uint8Array | undefined
  /** Each file that it names: the path from its own folder, by the URI as it is written. */
  readonly named: ReadonlyMap<string, string>
  readonly clips: readonly string[]
  readonly triangles: number
}

const MOST_TRIANGLES = 100_000

/** A file that needs any other extension cannot be drawn. */
const UNDERSTOOD = [
  'EXT_texture_webp',
  'KHR_lights_punctual',
  'KHR_materials_pbrSpecularGlossiness',
  'KHR_materials_unlit',
  'KHR_mesh_quantization',
  'KHR_texture_transform',
]

export const [TRIANGLES, STRIP, FAN] = [4, 5, 6]

function unpacked(path: string, bytes: Uint8Array): { text: Uint8Array; binary?: Uint8Array } {
  if (!hasTag(bytes, 0, 'glTF')) return { text: bytes }
  const view = viewOf(bytes)
  if (bytes.length < 20 || view.getUint32(8, true) > bytes.length) {
    throw damaged(path, 'it is cut short')
  }
  if (view.getUint32(4, true) !== 2) throw tooOld(path)
  const end = 20 + view.getUint32(12, true)
  const binary = hasTag(bytes, end + 4, 'BIN') ? bytes.subarray(end + 8) : undefined
  return { text: bytes.subarray(20, end), binary }
}

const tooOld = (path: string) => unsupported(path, 'is not glTF 2.0', 'Export it as glTF 2.0.')

/** Some exporters leave a `%` in a name as it is. */
const unescaped = (uri: string) =>
  uri.replace(/(%[0-9a-f]{2})+/gi, (escapes) => decodeURIComponent(escapes))

function trianglesIn(path: string, json: GLTF.IGLTF): number {
  const { nodes = [], meshes = [], accessors = [], scenes = [] } = json
  const reached = new Set(scenes[json.scene ?? 0]?.nodes)
  let triangles = 0
  for (const index of reached) {
    const { mesh = -1, children = [] } = nodes[index] ?? {}
    if (children.some((child) => reached.has(child))) throw damaged(path, 'its nodes are no tree')
    for (const child of children) reached.add(child)
    for (const { mode = TRIANGLES, indices, attributes } of meshes[mesh]?.primitives ?? []) {
      const corners = accessors[indices ?? attributes.POSITION ?? -1]?.count ?? 0
      if (mode === TRIANGLES) triangles += Math.floor(corners / 3)
      else if (mode === STRIP || mode === FAN) triangles += Math.max(0, corners - 2)
    }
  }
  return triangles
}

function outlined(path: string, json: GLTF.IGLTF, binary: Uint8Array | undefined): Outline {
  if (!json.asset.version.startsWith('2.')) throw tooOld(path)
  const unknown = json.extensionsRequired?.find((name) => !UNDERSTOOD.includes(name))
  if (unknown !== undefined) {
    const hint = 'Export it with compression off, and with PNG or JPEG textures.'
    throw unsupported(path, `needs the extension ${unknown}`, hint)
  }
  const triangles = trianglesIn(path, json)
  if (triangles === 0) {
    throw unsupported(path, 'has no triangles in its scene', 'Export it with its meshes.')
  }
  if (triangles > MOST_TRIANGLES) {
    const why = `has ${grouped(triangles)} triangles, and the limit is ${grouped(MOST_TRIANGLES)}`
    throw tooLarge(path, why, 'Decimate it, and export it again.')
  }
  const uris = [...(json.buffers ?? []), ...(json.images ?? [])].flatMap(({ uri }) =>
    uri === undefined || uri.startsWith('data:') ? [] : uri,
  )
  const named = new Map(uris.map((uri) => [uri, unescaped(uri)]))
  const clips = (json.animations ?? []).map(({ name }, index) => String(name || index))
  return { json, binary, named, clips, triangles }
}

/** Whatever a malformed file makes `work` throw becomes a Failure that names the file. */
export function blamingFile<Result>(path: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw error instanceof Failure ? error : damaged(path, 'it is not laid out as glTF is')
  }
}

export function outlineOf(path: string, bytes: Uint8Array): Outline {
  const { text, binary } = unpacked(path, bytes)
  const json = jsonOf(path, text, 'a glTF model')
  if (!isObject(json?.asset)) throw notA(path, bytes, 'a glTF model')
  return blamingFile(path, () => outlined(path, json, binary))
}
