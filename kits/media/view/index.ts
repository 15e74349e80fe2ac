import { canonicalJson } from '#engine/base/json'
import { textIn } from '#engine/kit/place'
import type { MediaFiles } from '#engine/present/media'
import type { KitView } from '#engine/present/view'
import kit from '../kit'
import { readAseprite } from '../read/aseprite'
import { cutSheet } from '../read/cut-sheet'
import { cutTiles } from '../read/cut-tiles'
import { readTiled } from '../read/tiled'
import { decodeRecording, imageOf } from './decode'

const pixelsAt = async (path: string, files: MediaFiles) => files.pixels(await files.bytes(path))

let fontCount = 0

export default {
  kit,
  loaders: {
    async SpriteSheet(sheet, files) {
      const { cut } = sheet
      const [pixels, aseprite] = await Promise.all([
        pixelsAt(sheet.file, files),
        cut.by === 'aseprite'
          ? files.bytes(cut.file).then((bytes) => readAseprite(cut.file, bytes))
          : undefined,
      ])
      return cutSheet(sheet, pixels, aseprite)
    },

    async Tileset(set, files) {
      const { layout } = set
      const [pixels, tiled] = await Promise.all([
        pixelsAt(set.file, files),
        layout.type === 'tiled'
          ? files.bytes(layout.file).then((bytes) => readTiled(layout.file, bytes))
          : undefined,
      ])
      const described = layout.type === 'tiled' && files.hashOf(layout.file)
      const key = canonicalJson([layout, files.hashOf(set.file), described])
      return { key, ...cutTiles(set, pixels, tiled) }
    },

    Sound: async ({ params, levelDb }, files) =>
      decodeRecording(await files.bytes(textIn(params, 'file') ?? ''), levelDb),

    Picture: async ({ file }, files) => imageOf(await files.bytes(file)),

    async Font({ file }, files) {
      const face = await new FontFace(`game-font-${fontCount++}`, await files.bytes(file)).load()
      document.fonts.add(face)
      return face
    },
  },
} satisfies KitView
