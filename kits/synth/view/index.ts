import type { KitView } from '#engine/present/view'
import { synthBuilders } from '../builders/index'
import kit from '../kit'

export default { kit, sounds: synthBuilders } satisfies KitView
