import type { Codes } from '../catalogue'

export default {
  'json.syntax': {
    meaning:
      'A file is not JSON, even allowing for comments and trailing commas. Only its first such mistake is shown.',
    mend: 'The hint says what to type.',
  },
  'json.duplicate_key': {
    meaning: 'An object has one key twice.',
    mend: 'Keep one of them.',
  },
  'json.number': {
    meaning: 'A number is too large to be finite.',
    mend: 'Write a smaller one.',
  },
  'json.surrogate': {
    meaning: 'A `\\u` escape gives half of a character.',
    mend: 'Type the character itself, or escape both halves.',
  },
} satisfies Codes
