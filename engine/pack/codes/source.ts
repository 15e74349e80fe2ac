import type { Codes } from '../catalogue'

export default {
  'source.encoding': {
    meaning: 'A file is not UTF-8. The message says when it looks like UTF-16.',
    mend: 'Save it again with the encoding UTF-8.',
  },
  'source.unreadable': {
    meaning: 'A file or a folder of the pack is there and cannot be read.',
    mend: 'Mend its permissions, or delete the link that leads nowhere.',
  },
  'source.outside': {
    meaning: 'A link leads out of the pack and its library packs, so it was skipped.',
    mend: 'Copy its target into the pack, or make that a library pack.',
  },
} satisfies Codes
