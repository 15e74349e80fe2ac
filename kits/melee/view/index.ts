import { rgbOf } from '#engine/mesh/rgb'
import type { KitView } from '#engine/present/view'
import kit from '../kit'
import { blowsLayer } from '../layer'

/** The tell: a wedge where a blow will fall, which fills as it is wound up. The player needs none. */
export default {
  kit,
  view: ({ style }) => ({
    draw(frame, { marks }) {
      const { surface } = frame
      const color = rgbOf(style.marks.danger)
      for (const { row, reachM, halfAngle, share } of surface.layer(blowsLayer) ?? []) {
        if (row === surface.playerRow) continue
        const at = frame.place(row)
        const wedge = { at, radiusM: reachM, facing: at.facing, halfAngle }
        marks.push({ ...wedge, color, rim: 1, wash: 0.25, filled: share })
      }
    },
  }),
} satisfies KitView
