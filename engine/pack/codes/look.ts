import type { Codes } from '../catalogue'

export default {
  'look.no_webgl': {
    meaning: 'The browser would not give the game a WebGL 2 canvas to draw on.',
    mend: 'Turn on hardware acceleration, or use a current Chrome, Edge, Firefox or Safari.',
  },
  'look.missing_profile': {
    meaning: "The page holds no renderer for the Style's `profile`.",
    mend: 'Export the game again, so that the build holds the renderer that it uses.',
  },
} satisfies Codes
