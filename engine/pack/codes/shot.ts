import type { Codes } from '../catalogue'

export default {
  'shot.no_browser': {
    meaning: 'Shots are captures of a page, and no Chromium or Chrome could be started.',
    mend: 'Install one, or give its path in `GAMEWRIGHT_CHROMIUM`.',
  },
  'shot.page': {
    meaning: "The game's page did not start, or logged a script or shader error.",
    mend: 'The message is that of the page. `gamewright play` shows the same page.',
  },
  'shot.not_png': {
    meaning: 'A file given to `compare` is not a PNG picture, or is cut short.',
    mend: 'Take the shot again.',
  },
  'shot.sizes_differ': {
    meaning: 'Two pictures given to `compare` are of different sizes.',
    mend: 'Take both with the same `--size`.',
  },
  'shot.differs': {
    meaning: 'More pixels differ between two pictures than `--allow` permits.',
    mend: 'Write the difference with `--out` and look. If the change is wanted, keep the new picture.',
  },
} satisfies Codes
