import { NOBODY, type Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Spot } from '../../world_tiles/nav/lines'
import type kit from '../kit'
import type { Bodies } from './bodies'

/** Carries entities straight to a point over some time, through whatever is in the way. */
export class Glides {
  constructor(
    private readonly context: KitContext<typeof kit>,
    private readonly bodies: Bodies,
  ) {
    context.sim.spawner.at('end', (entity) => this.end(entity))
  }

  has(entity: Entity): boolean {
    const { sim, tables } = this.context
    return sim.entities.isAlive(entity) && tables.glides.has(sim.entities.id.get(entity))
  }

  begin(entity: Entity, { x, z }: Spot, ticks: number): void {
    const { sim, tables } = this.context
    const scene = sim.entities.scene.get(entity)
    tables.glides.set(sim.entities.id.get(entity), { x, z, scene, endsAt: sim.tick + ticks })
    if (!this.bodies.move.has(entity)) return
    this.bodies.stop(entity)
    this.bodies.hold(entity, ticks)
  }

  end(entity: Entity): void {
    const { sim, tables } = this.context
    if (tables.glides.rows.size === 0 || !tables.glides.has(sim.entities.id.get(entity))) return
    tables.glides.delete(sim.entities.id.get(entity))
    if (this.bodies.move.has(entity)) this.bodies.hold(entity, 0)
  }

  step(): void {
    const { sim, tables, emit } = this.context
    if (tables.glides.rows.size === 0) return
    for (const [id, { x, z, scene, endsAt }] of Array.from(tables.glides.rows)) {
      const self = sim.entities.find(id)
      if (self === NOBODY || sim.entities.scene.get(self) !== scene) {
        tables.glides.delete(id)
      } else if (sim.tick < endsAt) {
        const from = sim.entities.pos(self)
        const share = 1 / (endsAt - sim.tick + 1)
        this.bodies.world.put(self, from.x + (x - from.x) * share, from.z + (z - from.z) * share)
      } else {
        tables.glides.delete(id)
        this.bodies.world.put(self, x, z)
        emit['move.arrived']({ self })
      }
    }
  }
}
