import type { Codes } from '../catalogue'

export default {
  'pack.missing': {
    meaning: 'An entry of `packs` is not a relative path to a folder with a `pack.json`.',
    mend: 'Write the way from the folder of `game.json`, with forward slashes.',
  },
  'pack.manifest': {
    meaning: "A library pack's `pack.json` holds no PackManifest.",
    mend: 'Add one.',
  },
  'pack.not_empty': {
    meaning: 'A new pack was to be made in a folder that has files in it.',
    mend: 'Name a new or empty folder.',
  },
} satisfies Codes
