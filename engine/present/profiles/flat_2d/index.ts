import type { Profile } from '../../view'
import { eyes } from './eyes'
import { FlatPainter } from './painter'

export default {
  profile: 'flat_2d',
  open: (canvas) => new FlatPainter(canvas),
  eyes,
} satisfies Profile
