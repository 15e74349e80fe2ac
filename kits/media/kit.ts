import { defineKit } from '#engine/kit/define-kit'
import { font, mediaFile, picture, spriteSheet, tileset } from '#engine/kit/documents/media'
import core from '../core/kit'

export default defineKit({
  id: 'kit.media',
  name: 'Media',
  version: '1.0.0',
  description: "An author's own pictures, sprite sheets, tilesets, sounds and fonts.",
  requires: [core],
  documents: [picture, spriteSheet, tileset, font],
  builders: {
    'sound.file': {
      description: 'A WAV, Ogg or MP3 file.',
      makes: 'Sound',
      version: 1,
      params: { file: mediaFile('sound file', 'The recording.') },
    },
  },
})
