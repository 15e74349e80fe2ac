import type { Codes } from '../catalogue'

export default {
  'playtest.assert': {
    meaning: "One of a playtest's assertions did not hold at its end.",
    mend: 'Open the replay, and ask why the values in the message are what they are.',
  },
  'playtest.metric': {
    meaning: 'A metric was outside its `min` and `max`, or could not be read.',
    mend: 'Mend the game, or widen the bounds if the change was meant.',
  },
  'playtest.replay': {
    meaning: "A playtest's recorded input gave other hashes when it was played again.",
    mend: 'Report a bug: a kit depends on something that is not in the frames or the state.',
  },
  'playtest.reload': {
    meaning: 'A playtest went another way after it was saved and loaded.',
    mend: 'Report a bug: a kit keeps something outside its declared state.',
  },
} satisfies Codes
