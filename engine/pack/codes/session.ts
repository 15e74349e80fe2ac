import type { Codes } from '../catalogue'

export default {
  'session.empty_slot': {
    meaning: 'A tour loads a slot in which nothing has been saved.',
    mend: 'Put a `save` with the same name before it.',
  },
  'session.no_screen': {
    meaning: 'A tour or `--screen` names a Screen that the game does not have.',
    mend: 'Give the id of one of its Screen documents.',
  },
  'session.opening': {
    meaning:
      '`--at`, `--hour` or `--level` asks for a place, a clock or a scene that the game lacks.',
    mend: 'Name one that it has, or leave the option out.',
  },
  'session.fault': {
    meaning: 'The engine itself went wrong while a game was being played.',
    mend: "Start the game again. The browser's console has the details for a bug report.",
  },
} satisfies Codes
