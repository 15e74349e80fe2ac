import { Failure } from '#engine/base/failure'
import { sortedBy } from '#engine/base/order'
import { distance, vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import { item as itemKind } from '#engine/kit/documents/entities'
import { present } from '#engine/sim/entities'
import { implement } from '#engine/sim/kit-sim'
import { scalarField } from '#engine/surface/fields'
import worldSim from '../../world_tiles/sim/index'
import kit from '../kit'
import { Lights } from './lights'

export default implement(kit, (context) => {
  const { sim, emit } = context
  const { lamp } = context.components
  const { lit } = lamp.state
  const lights = new Lights(context)

  /** What a body would need before it could have a lamp burning, if anything. */
  function lack(entity: Entity): string | undefined {
    if (!lamp.has(entity)) return 'lamp'
    const { item } = lamp.params(entity)
    if (item === undefined || sim.holdings.count(entity, item) > 0) return undefined
    return sim.game.get(itemKind, item).name?.toLowerCase() ?? 'lamp'
  }

  function set(self: Entity, isLit: boolean): void {
    if (lit.get(self) === isLit) return
    lit.set(self, isLit)
    emit[isLit ? 'lamp.lit' : 'lamp.out']({ self })
  }

  function toggle() {
    const { player } = sim
    const missing = lack(player)
    if (missing) return { reason: `You have no ${missing}.` }
    return { commit: () => set(player, !lit.get(player)) }
  }

  return context.provide(
    {
      systems: {
        lamps({ pressed }) {
          lamp.each((entity) => {
            if (lit.get(entity) && lack(entity)) set(entity, false)
          })
          if (pressed.length === 0 || !lamp.has(sim.player)) return
          if (!pressed.includes(lamp.params(sim.player).toggleWith ?? '')) return
          const verdict = toggle()
          if (verdict.commit) verdict.commit()
          else sim.refuse('toggle_lamp', verdict.reason)
        },
      },
      commands: { toggle_lamp: toggle },
      actions: {
        set_lamp: (params) => (scope) => {
          const entity = present(params.target.read(scope))
          const isLit = params.lit.read(scope)
          const missing = isLit ? lack(entity) : undefined
          if (!missing) return set(entity, isLit)
          throw new Failure('lamp.missing', `${sim.entities.id.get(entity)} has no ${missing}.`)
        },
      },
      functions: { light_at: (point) => lights.at(point) },
      fields: {
        light() {
          const burning = lights.burning()
          const land = sim.api(worldSim)?.land
          return scalarField(
            0,
            1,
            (x, z) => lights.at(vec3(x, land?.heightAt(x, z) ?? 0, z), burning) || undefined,
          )
        },
      },
      subjects: {
        light(name, from) {
          const named = lights.burning().filter(({ id }) => id === name)
          const [nearest] = sortedBy(named, ({ pos }) => distance(pos, from))
          return (
            nearest && {
              id: sim.entities.id.get(nearest.row),
              pos: nearest.pos,
              entity: nearest.row,
            }
          )
        },
      },
      tourVerbs: {
        *toggle(_, pilot) {
          yield { commands: [{ command: 'toggle_lamp' }] }
          const [receipt] = pilot.receipts
          if (receipt && !receipt.ok) throw new Failure('lamp.missing', receipt.reason)
        },
      },
      publish(surface) {
        for (const light of lights.burning()) surface.lights.push(light)
      },
    },
    lights,
  )
})
