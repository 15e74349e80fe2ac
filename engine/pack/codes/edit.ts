import type { Codes } from '../catalogue'

export default {
  'edit.target': {
    meaning: "An Edit's target is in neither its layer nor a lower one.",
    mend: 'Name a document that is, or move the Edit up.',
  },
  'edit.path': {
    meaning: "An Edit's path leads nowhere, or to something that no Edit may change.",
    mend: 'Name fields, and list entries by their keys. Use `add` for a new entry.',
  },
  'edit.value': {
    meaning: 'A `set` or an `add` has no `value`, or a `remove` has one.',
    mend: 'Add it, or take it out.',
  },
} satisfies Codes
