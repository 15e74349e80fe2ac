import type { Codes } from '../catalogue'

export default {
  'sequence.version': {
    meaning: 'A file of sequences is in a version of the format other than 1.',
    mend: 'Write `"version": 1`, or update Gamewright.',
  },
  'sequence.bound': {
    meaning: 'A file of sequences is past a bound of the actions@1 format.',
    mend: 'Split the file, or start one sequence from another.',
  },
  'sequence.cannot_wait': {
    meaning: '`wait_until` stands in a list of actions, which is done all at once.',
    mend: 'Make it a step of a sequence.',
  },
} satisfies Codes
