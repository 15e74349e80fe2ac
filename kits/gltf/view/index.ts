import { beside } from '#engine/media/kinds'
import type { KitView } from '#engine/present/view'
import kit, { type GltfParams } from '../kit'
import { figureOf } from '../read/figure'
import { outlineOf } from '../read/outline'

export default {
  kit,
  loaders: {
    async Model(model, files) {
      // Bake has checked the params against the declaration of the builder.
      const params = model.params as GltfParams
      const outline = outlineOf(params.file, await files.bytes(params.file))
      const companions = [...outline.named].map(
        async ([uri, name]) => [uri, await files.bytes(beside(params.file, name))] as const,
      )
      const byUri = Object.fromEntries(await Promise.all(companions))
      return figureOf(params, outline, byUri, (bytes) => files.pixels(bytes))
    },
  },
} satisfies KitView
