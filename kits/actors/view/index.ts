import type { KitView } from '#engine/present/view'
import kit from '../kit'
import { builders } from '../builders/index'
import { Bodies } from './bodies'

export default {
  kit,
  meshes: builders,
  view: (look) => new Bodies(look),
} satisfies KitView
