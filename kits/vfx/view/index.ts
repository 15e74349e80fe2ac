import { saltOf } from '#engine/mesh/scatter'
import { positionIn, type Frame } from '#engine/present/frame'
import type { Sketch } from '#engine/present/sketch'
import type { KitView } from '#engine/present/view'
import kit from '../kit'
import { effect, emitter, type Emitter } from '../effect'
import { Bursts } from './bursts'
import { stream } from './spray'

/** Smoke drifts into the picture from about this far outside it. */
const DRIFT_M = 6

function drawEmitter({ from, whileLit, particles }: Emitter, frame: Frame, sketch: Sketch): void {
  const { rows, archetypes, ids, lights } = frame.surface
  const kind = archetypes.indexOf(from)
  for (let row = 0; row < rows.count; row++) {
    if (!rows.generation[row] || rows.archetype[row] !== kind) continue
    if (!sketch.lens.shows(...positionIn(rows, row), DRIFT_M)) continue
    if (whileLit && !lights.some((light) => light.row === row)) continue
    for (const spray of particles) {
      const salt = saltOf(`${ids[row]}/${spray.id}`)
      sketch.sparks.push(...stream(spray, frame.place(row), salt, frame.timeSec))
    }
  }
}

export default {
  kit,
  view({ game }) {
    const bursts = new Bursts(game.all(effect))
    const emitters = game.all(emitter)
    return {
      ticked: (surface) => bursts.ticked(surface),
      settle: (surface) => bursts.settle(surface),
      draw(frame, sketch) {
        for (const one of emitters) drawEmitter(one, frame, sketch)
        bursts.draw(frame, sketch)
      },
    }
  },
} satisfies KitView
