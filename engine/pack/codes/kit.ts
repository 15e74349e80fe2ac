import type { Codes } from '../catalogue'

export default {
  'kit.unknown': {
    meaning: 'There is no kit with that id.',
    mend: 'Take one from the hint.',
  },
  'kit.missing': {
    meaning: 'A word belongs to a kit that the game does not have. Only its first use is shown.',
    mend: "Add the kit to the manifest's `kits`.",
  },
} satisfies Codes
