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
  'look.gap': {
    meaning: "The game asks for a rig, or a kind of art, that its Style's `profile` cannot draw.",
    mend: 'Use what the profile can draw, or another profile.',
  },
  'look.unread': {
    meaning: 'A CameraRig sets a field that its kind of `rig` takes no notice of.',
    mend: 'Leave the field out, or use a rig that has it.',
  },
  'look.clipped': {
    meaning: 'A perspective camera is too near to see what it follows, or too far.',
    mend: 'Put `distanceM` between `nearM` and `farM`.',
  },
  'look.no_model': {
    meaning: 'In play, a body was given a Model that the game does not have, so it was not drawn.',
    mend: 'Mend the Expr that names it, or add the Model.',
  },
  'look.bad_tint': {
    meaning: 'In play, a body was given a tint that is not a colour.',
    mend: "Make the Expr give `'#rrggbb'`, or `''` for no tint.",
  },
} satisfies Codes
