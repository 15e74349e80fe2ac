import type { KitView } from '#engine/present/view'
import { synthBuilders } from '../builders/index'

export default { kit: 'kit.synth', sounds: synthBuilders } satisfies KitView
