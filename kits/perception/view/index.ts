import { between } from '#engine/mesh/affine'
import { rgbOf } from '#engine/mesh/rgb'
import { positionIn } from '#engine/present/frame'
import type { KitView } from '#engine/present/view'
import kit from '../kit'
import { sightsLayer } from '../layer'

/** Each watcher's cone of sight. It warms with suspicion, and goes once there is no more hiding. */
export default {
  kit,
  view: ({ style }) => ({
    draw(frame, { marks, lens, daylight }) {
      const { rows } = frame.surface
      // A faint colour shows far more against the dark.
      const strength = 1 - 0.55 * daylight.nightfall
      for (const { row, rangeM, halfAngle } of frame.surface.layer(sightsLayer) ?? []) {
        const attention = rows.attention[row] ?? 0
        if (attention >= 1 || !lens.shows(...positionIn(rows, row), rangeM)) continue
        const at = frame.place(row)
        const roused = Math.min(1, 5 * attention)
        const color = between(rgbOf(style.marks.sight), rgbOf(style.marks.alert), roused)
        const cone = { at, radiusM: rangeM, facing: at.facing, halfAngle }
        marks.push({
          ...cone,
          color,
          rim: 0.4 * strength,
          wash: (0.14 + 0.12 * attention) * strength,
        })
      }
    },
  }),
} satisfies KitView
