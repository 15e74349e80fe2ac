import type { Codes } from '../catalogue'

export default {
  'limit.file_size': {
    meaning: 'A document file is over 16 MiB.',
    mend: 'Spread its documents over several files.',
  },
  'limit.nesting': {
    meaning: 'A file is nested more than 64 levels deep.',
    mend: 'Flatten it: emit an event, and go on in another rule.',
  },
  'limit.documents': {
    meaning: 'A game has more than 50,000 documents.',
    mend: 'Take some out.',
  },
  'limit.stats': {
    meaning: 'A game has more than 256 stats.',
    mend: 'Make a variable of what not every entity needs.',
  },
} satisfies Codes
