import { defineKit } from '#engine/kit/define-kit'
import actors from '../actors/kit'
import { effect, emitter } from './effect'
import { aim, beam } from './pointing'

export default defineKit({
  id: 'kit.vfx',
  name: 'Effects',
  version: '1.0.0',
  description:
    'Shake, squash, flash and particles, set off by events. Beams, and a marker for the aim.',
  requires: [actors],
  documents: [effect, emitter, beam, aim],
})
