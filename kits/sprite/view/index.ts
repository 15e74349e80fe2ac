import type { KitView } from '#engine/present/view'
import kit from '../kit'
import { spriteOf } from './sprites'

export default { kit, sprites: spriteOf } satisfies KitView
