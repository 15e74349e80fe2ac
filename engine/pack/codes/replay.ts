import type { Codes } from '../catalogue'

export default {
  'replay.not_a_replay': {
    meaning: 'The file is not a replay at all.',
    mend: 'Name a file that `--record`, a failed run or the studio wrote.',
  },
  'replay.damaged': {
    meaning: 'The replay is cut short, or has been changed since it was written.',
    mend: 'Get it again, or record it again.',
  },
  'replay.newer': {
    meaning: 'The replay is of a later format than this engine reads.',
    mend: 'Open it with a newer version of Gamewright.',
  },
  'replay.mismatch': {
    meaning: 'Under the bundle that it was recorded with, a replay gave another hash.',
    mend: 'Play it with the engine version that recorded it. If this is that one, report a bug.',
  },
  'replay.parted': {
    meaning: 'Under an edited game a replay gave another hash, first at the tick named.',
    mend: 'Nothing, if the edit was meant to change the run. Record it again to end the warning.',
  },
  'replay.dropped': {
    meaning:
      'A save or staging inside a replay names something that the edited game no longer has.',
    mend: 'Record it again under this game.',
  },
} satisfies Codes
