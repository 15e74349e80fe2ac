import type { Codes } from '../catalogue'

export default {
  'bundle.missing_file': {
    meaning: 'A bundle lacks one of its files.',
    mend: 'Bake or export the game again.',
  },
  'bundle.damaged': {
    meaning: "A bundle's `bundle.json` cannot be read as one.",
    mend: 'Bake or export the game again.',
  },
  'bundle.format': {
    meaning: 'A bundle is in a format that this engine does not read.',
    mend: 'Use a newer Gamewright, or bake the game with this one.',
  },
  'bundle.engine': {
    meaning: 'A bundle needs a newer engine.',
    mend: 'Use a newer Gamewright, or bake the game with this one.',
  },
  'bundle.changed_content': {
    meaning: 'A file of a bundle does not have the hash that `bundle.json` gives for it.',
    mend: 'Change the pack, never the bundle, and bake again.',
  },
  'bundle.changed_media': {
    meaning: 'A media file of a bundle does not have the hash that is its name.',
    mend: 'Change the pack, never the bundle, and bake again.',
  },
} satisfies Codes
