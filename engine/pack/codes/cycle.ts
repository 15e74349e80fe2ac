import type { Codes } from '../catalogue'

export default {
  'cycle.extends': {
    meaning: 'Archetypes extend each other in a circle.',
    mend: 'Take `extends` out of one.',
  },
  'cycle.order': {
    meaning: "States' or widgets' `parent`, or passes' `after`, go round in a circle.",
    mend: 'Take one link out.',
  },
} satisfies Codes
