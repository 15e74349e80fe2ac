import { GLB_BUFFER, Logger, WebIO, type Document, type GLTF } from '@gltf-transform/core'
import { mapValues } from '#engine/base/records'
import { damaged } from '#engine/media/refusals'
import type { Outline } from './outline'

interface Diffuse {
  readonly diffuseFactor?: number[]
  readonly diffuseTexture?: GLTF.ITextureInfo
}

/** An extension's fields, which the file's author vouches for. */
export const extensionIn = <Fields>(
  holder: { readonly extensions?: Record<string, unknown> } | undefined,
  name: string,
) => holder?.extensions?.[name] as Fields | undefined

/** Says in plain glTF what two extensions say of colours, and drops the demand for all of them. */
export function plain({ extensionsRequired: _, ...json }: GLTF.IGLTF): GLTF.IGLTF {
  return {
    ...json,
    textures: json.textures?.map((texture) => ({
      ...extensionIn<{ source: number }>(texture, 'EXT_texture_webp'),
      ...texture,
    })),
    materials: json.materials?.map((material) => {
      const old = extensionIn<Diffuse>(material, 'KHR_materials_pbrSpecularGlossiness')
      const colors = { baseColorFactor: old?.diffuseFactor, baseColorTexture: old?.diffuseTexture }
      return old ? { ...material, pbrMetallicRoughness: colors } : material
    }),
  }
}

/** The whole model. It reads only the bytes that it is given, by URI. */
export async function documentOf(
  path: string,
  { json, binary }: Outline,
  companions: Readonly<Record<string, Uint8Array>>,
): Promise<Document> {
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT))
  // Typed arrays are laid over these, so each must start on a buffer of its own.
  const resources = mapValues(
    { ...companions, ...(binary && { [GLB_BUFFER]: binary }) },
    (bytes) => new Uint8Array(bytes),
  )
  try {
    return await io.readJSON({ json: plain(json), resources })
  } catch {
    throw damaged(path, 'it is not laid out as glTF is')
  }
}
