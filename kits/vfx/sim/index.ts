import { NOBODY, type Entity } from '#engine/expr/value'
import { implement } from '#engine/sim/kit-sim'
import type { SurfaceDraft } from '#engine/surface/surface'
import kit from '../kit'
import { aim, beam } from '../pointing'

export default implement(kit, ({ sim, provide }) => {
  const beams = sim.documents(beam)
  const aims = sim.documents(aim)

  function publishBeam(one: (typeof beams)[number], row: Entity, surface: SurfaceDraft): void {
    const { id, threshold, heightM, color } = one
    const power = Math.max(0, one.power.of(row))
    // A beam that is off is not asked where it ends, as there may be nothing to end at.
    const toward = power > 0 && power >= threshold ? one.toward?.of(row) : undefined
    const [lengthM, radiusM] = [Math.max(0, one.lengthM.of(row)), Math.max(0, one.radiusM.of(row))]
    surface.beams.push({ id, row, power, threshold, toward, lengthM, radiusM, heightM, color })
  }

  function publishAim(row: Entity, surface: SurfaceDraft): void {
    const shown = aims.find(({ when }) => when.of(row))
    if (!shown) return
    const { radiusM, color, minDistanceM } = shown
    const target = shown.target?.of(row) ?? NOBODY
    const targetRow = surface.rows.generation[target] ? target : undefined
    surface.aim = { row, targetRow, minDistanceM: minDistanceM.of(row), radiusM, color }
  }

  return provide({
    publish(surface) {
      for (const one of beams) {
        sim.entities.ofArchetype(one.from).each((row) => {
          if (sim.isHere(row)) publishBeam(one, row, surface)
        })
      }
      if (sim.player !== NOBODY) publishAim(sim.player, surface)
    },
  })
})
