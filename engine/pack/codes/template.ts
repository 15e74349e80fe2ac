import type { Codes } from '../catalogue'

export default {
  'template.unknown': {
    meaning: 'There is no template with that id.',
    mend: 'Take one from the hint.',
  },
  'template.version': {
    meaning: 'This Gamewright has no version of the template that the pin allows.',
    mend: 'Change the pin, or use a Gamewright that has that version.',
  },
  'template.answer': {
    meaning:
      "An answer to a template's question is outside its knob's range, or answers no question.",
    mend: 'Give a number in the range.',
  },
} satisfies Codes
