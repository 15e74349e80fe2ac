import type { Codes } from '../catalogue'

export default {
  'field.unknown': {
    meaning: 'An object has a key that is none of its fields.',
    mend: 'Take the spelling from the hint. Notes of your own go in `meta` or a comment.',
  },
  'field.missing': {
    meaning: 'A field that must be given is left out.',
    mend: 'Add it.',
  },
  'field.type': {
    meaning: 'A value is of the wrong type, such as text for a number.',
    mend: 'The message says what the field takes.',
  },
  'field.value': {
    meaning:
      'A value is of the right type, and not among those allowed or not spelt as it must be.',
    mend: 'The message says what the field takes.',
  },
  'field.range': {
    meaning: 'A number, or the length of a list, is outside its range.',
    mend: 'The message gives the bound.',
  },
  'field.choice': {
    meaning:
      'There is no action, component, pass, task, condition or other choice of that name here.',
    mend: 'Take one from the hint.',
  },
  'field.default': {
    meaning:
      'A field is left out, and its default will not do at this place, as `target` where there is no `self`.',
    mend: 'Give the field a value.',
  },
  'field.conflict': {
    meaning: 'Two fields are given of which only one may be.',
    mend: 'Take one out.',
  },
} satisfies Codes
