import type { Codes } from '../catalogue'

export default {
  'meaning.unobtainable': {
    meaning:
      'No play can get an item: nothing yields it, or what does needs a tool, a station or an ingredient that cannot be had. Only the cause is shown.',
    mend: 'Give it a source, or delete it.',
  },
  'meaning.never_entered': {
    meaning: "No chain of transitions leads from a machine's initial state to this one.",
    mend: 'Add a transition, or delete the state.',
  },
  'meaning.never_emitted': {
    meaning: "No action emits one of the game's own events.",
    mend: 'Add an `emit`, or delete the event.',
  },
  'meaning.never_read': {
    meaning: 'No Expr reads a variable, in any document, sequence or tour.',
    mend: 'Read it, or delete it.',
  },
  'meaning.never_run': {
    meaning: 'No action runs a sequence.',
    mend: 'Add a `run_sequence`, or delete the sequence.',
  },
  'meaning.stat_range': {
    meaning: "A stat's `default` is outside its own `min` and `max`.",
    mend: 'Change the default, or widen the range.',
  },
  'meaning.knob_range': {
    meaning: "A knob's value is outside its own `min` and `max`.",
    mend: 'Turn it back, or widen the range.',
  },
} satisfies Codes
