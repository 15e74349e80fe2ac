import { rgbOf } from '#engine/mesh/rgb'
import type { KitView } from '#engine/present/view'
import kit from '../kit'
import { goalLayer } from '../layer'

/** The click mark: a ring that pulses where the player is walking to. */
export default {
  kit,
  view: ({ style }) => ({
    draw({ surface, timeSec }, { marks }) {
      const at = surface.layer(goalLayer)
      if (!at) return
      const radiusM = 0.4 + 0.05 * Math.sin(timeSec * 8)
      marks.push({ at, radiusM, color: rgbOf(style.marks.click), rim: 0.9, wash: 0.1, filled: 0.3 })
    },
  }),
} satisfies KitView
