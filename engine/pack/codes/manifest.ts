import type { Codes } from '../catalogue'

export default {
  'manifest.missing': {
    meaning: 'The folder has no `game.json`, or that has no GameManifest.',
    mend: 'Name the folder of a pack, or make one with `gamewright new`.',
  },
  'manifest.engine': {
    meaning:
      "The manifest's `engine` is no range of versions, or one that this Gamewright is not in.",
    mend: 'Use a Gamewright in the range, or widen it.',
  },
  'manifest.ambiguous': {
    meaning:
      'The manifest leaves out a field such as `style`, and the highest layer with that kind of document has several.',
    mend: 'Name the one to use.',
  },
} satisfies Codes
