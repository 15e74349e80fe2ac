import type { Codes } from '../catalogue'

export default {
  'export.occupied': {
    meaning: 'Something that no export wrote is at the destination, and it was left as it is.',
    mend: 'Export to a new name or an empty folder.',
  },
  'export.too_large': {
    meaning: 'The zip would pass a limit of itch.io.',
    mend: 'Remove media that the game does not use, or export a folder.',
  },
  'export.no_player': {
    meaning: 'This copy of Gamewright was built without its player.',
    mend: 'Run `npm run build`, or install Gamewright again.',
  },
  'export.none': {
    meaning: 'The last export was asked for, and there has been none.',
    mend: 'Export first.',
  },
} satisfies Codes
