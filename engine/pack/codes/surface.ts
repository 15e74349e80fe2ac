import type { Codes } from '../catalogue'

export default {
  'surface.invocation': {
    meaning: "An entry of the file given to `surface --commands` is not one of Eve's invocations.",
    mend: 'Mend the field that the message names. Nothing was dispatched or written.',
  },
} satisfies Codes
