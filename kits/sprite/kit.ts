import { defineKit } from '#engine/kit/define-kit'
import actors from '../actors/kit'

export default defineKit({
  id: 'kit.sprite',
  name: 'Sprites',
  version: '1.0.0',
  description: 'Bakes Models to pixel art for the `flat_2d` profile, so a flat game needs no art.',
  requires: [actors],
})
