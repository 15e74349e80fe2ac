import type { Profile } from '../../view'
import { LitPainter } from './painter'

export default {
  profile: 'lit_ortho3d',
  open: (canvas) => new LitPainter(canvas),
} satisfies Profile
