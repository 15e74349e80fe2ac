import { archetype } from '#engine/kit/documents/entities'
import { font, picture, spriteSheet, tileset } from '#engine/kit/documents/media'
import { sound } from '#engine/kit/documents/sound'
import { ownerOf, textIn } from '#engine/kit/place'
import { vetPng } from '#engine/media/png'
import { defineChecks } from '#engine/pack/kit-checks'
import { mediaProblems, readOnce } from '#engine/pack/media-checks'
import kit from './kit'
import { readAseprite } from './read/aseprite'
import { vetFont } from './read/font'
import { vetRecording } from './read/recording'
import { planSheet } from './read/sheet-plan'
import { planTiles } from './read/tile-plan'
import { readTiled } from './read/tiled'

const read = {
  png: readOnce(vetPng),
  font: readOnce(vetFont),
  recording: readOnce(vetRecording),
  aseprite: readOnce(readAseprite),
  tiled: readOnce(readTiled),
}

export default defineChecks({
  kit,
  *L0(content) {
    for (const { id, file } of content.all(picture)) {
      yield* mediaProblems(content, id, (open) => open('file', file, read.png))
    }
    for (const { id, file } of content.all(font)) {
      yield* mediaProblems(content, id, (open) => open('file', file, read.font))
    }
    for (const { id, builder, params } of content.all(sound)) {
      const file = builder === 'sound.file' ? textIn(params, 'file') : undefined
      if (file === undefined) continue
      yield* mediaProblems(content, id, (open) => open('params/file', file, read.recording))
    }
    for (const sheet of content.all(spriteSheet)) {
      const { id, file, cut } = sheet
      yield* mediaProblems(content, id, (open) => {
        const size = open('file', file, read.png)
        planSheet(
          sheet,
          size,
          cut.by === 'grid' ? undefined : open('cut/file', cut.file, read.aseprite),
        )
      })
    }
    for (const set of content.all(tileset)) {
      const { id, file, layout } = set
      yield* mediaProblems(content, id, (open) => {
        const size = open('file', file, read.png)
        const tiled =
          layout.type === 'tiled' ? open('layout/file', layout.file, read.tiled) : undefined
        planTiles(set, size, tiled)
      })
    }
  },
  *needs(content) {
    for (const [{ kind }, ability] of [
      [spriteSheet, 'sheets'],
      [tileset, 'tilesets'],
    ] as const) {
      for (const id of content.names.in(kind).keys()) {
        for (const { site } of content.uses(kind, id)) {
          const hasOtherLook =
            kind === tileset.kind || !!content.get(archetype, ownerOf(site))?.model
          yield { site, ability, hasOtherLook }
        }
      }
    }
  },
})
