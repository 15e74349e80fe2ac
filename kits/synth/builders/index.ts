import type { SoundBuilders } from '#engine/present/audio/builders'
import { buildBed } from './bed'
import { buildLayered, buildSfx } from './layered'

export const synthBuilders: SoundBuilders = {
  'synth.sfx': buildSfx,
  'synth.layered': buildLayered,
  'synth.bed': buildBed,
}
