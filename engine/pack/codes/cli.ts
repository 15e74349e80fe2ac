import type { Codes } from '../catalogue'

export default {
  'cli.usage': {
    meaning: 'The command line has an unknown command or option, or a value that makes no sense.',
    mend: 'See `gamewright help COMMAND`.',
  },
  'cli.fault': {
    meaning: 'Gamewright itself went wrong.',
    mend: 'Report it, with the pack and the command.',
  },
} satisfies Codes
