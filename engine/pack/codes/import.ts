import type { Codes } from '../catalogue'

export default {
  'import.broken_manifest': {
    meaning: 'An import must add a kit to `game.json`, which has a syntax error.',
    mend: 'Mend the file, save it, and import again.',
  },
} satisfies Codes
