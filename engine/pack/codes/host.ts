import type { Codes } from '../catalogue'

export default {
  'host.port': {
    meaning: 'The port is in use, or may not be used.',
    mend: 'Name another with `--port`, or 0 for any that is free.',
  },
  'host.no_pack': {
    meaning: 'The studio was asked to open a folder with no `game.json`, or has no pack open.',
    mend: 'Open the folder that holds `game.json`.',
  },
  'host.no_sample': {
    meaning: 'There is no sample of that name.',
    mend: 'Name one of those that the hint lists.',
  },
  'host.broken_pack': {
    meaning: 'A run or an export needs a build, and the pack has errors.',
    mend: 'Mend the errors in Problems.',
  },
  'host.disconnected': {
    meaning: "The studio's page has lost the process that serves it.",
    mend: 'Start the studio again, and open the new address.',
  },
  'host.unknown_call': {
    meaning: 'The page asked for something that its host does not have.',
    mend: 'Reload the page.',
  },
  'host.failed': {
    meaning: 'The process behind the studio went wrong.',
    mend: 'Try again. If it goes on, report it.',
  },
} satisfies Codes
