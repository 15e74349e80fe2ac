import type { Vec3 } from '#engine/base/vec3'
import { defineLayer } from '#engine/surface/surface'

/** Where the player is walking to after a click. It is absent at any other time. */
export const goalLayer = defineLayer<Vec3>('move.goal')
