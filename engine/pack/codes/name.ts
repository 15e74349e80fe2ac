import type { Codes } from '../catalogue'

export default {
  'name.unknown': {
    meaning:
      'A field or an Expr names a document, stat, variable, event, state or other thing that the game does not have.',
    mend: 'Take the spelling from the hint, or declare it.',
  },
  'name.repeated': {
    meaning: 'A name is declared twice, or a list has one key twice.',
    mend: 'Rename one. To change what a lower layer declares, use an Edit.',
  },
  'name.reserved': {
    meaning: 'A stat has the name of a member that every entity has.',
    mend: 'Choose another name.',
  },
} satisfies Codes
