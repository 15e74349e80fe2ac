import { atan2, cos, radians, sin, wrapAngle } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import type kit from '../kit'

export type Context = KitContext<typeof kit>
export type Part = 'plate' | 'body' | 'back'

/** Questions about those who fight, which blows, wounds and controls all ask. */
export class Fighters {
  readonly sim: Context['sim']
  readonly emit: Context['emit']
  readonly melee: Context['components']['melee']
  readonly dodge: Context['components']['dodge']
  readonly vulnerable: Context['components']['vulnerable']

  constructor(
    { sim, emit, components }: Context,
    readonly bodies: Bodies,
  ) {
    this.sim = sim
    this.emit = emit
    this.melee = components.melee
    this.dodge = components.dodge
    this.vulnerable = components.vulnerable
  }

  /** Whether it is on its feet, and neither reeling nor in a leap. */
  isSteady(entity: Entity): boolean {
    const { tick } = this.sim
    const { down, staggeredUntil } = this.vulnerable.state
    const isBusy = tick < staggeredUntil.get(entity) || tick < this.dodge.state.until.get(entity)
    return !isBusy && !down.get(entity)
  }

  canHurt(attacker: Entity, other: Entity): boolean {
    const { entities } = this.sim
    if (other === attacker || !this.vulnerable.has(other)) return false
    if (this.vulnerable.state.down.get(other)) return false
    const { tag } = this.melee.params(attacker)
    if (tag !== undefined) return entities.hasTag(other, tag)
    return entities.kindOf(other) !== entities.kindOf(attacker)
  }

  /** Of those that it can hurt, within a distance. */
  nearestFoe(attacker: Entity, withinM: number): Entity {
    const { x, z } = this.sim.entities.pos(attacker)
    let nearest = NOBODY
    for (const other of this.bodies.world.crowd.near(x, z, withinM)) {
      if (!this.canHurt(attacker, other)) continue
      const isNearer =
        nearest === NOBODY || this.apartM(attacker, other) < this.apartM(attacker, nearest)
      if (isNearer) nearest = other
    }
    return nearest
  }

  apartM(a: Entity, b: Entity): number {
    return this.bodies.distanceTo(a, this.sim.entities.pos(b))
  }

  bearing(from: Entity, to: Entity): number {
    const { x, z } = this.sim.entities
    return atan2(z.get(to) - z.get(from), x.get(to) - x.get(from))
  }

  /** How far round from a body's facing another stands, from -π to π. */
  aside(body: Entity, other: Entity): number {
    return wrapAngle(this.bearing(body, other) - this.sim.entities.facing.get(body))
  }

  /** What a blow would land on. */
  partFacing(body: Entity, attacker: Entity): Part {
    const { plateDeg, backDeg } = this.vulnerable.params(body)
    const aside = Math.abs(this.aside(body, attacker))
    if (aside < radians(plateDeg.of(body)) / 2) return 'plate'
    return Math.PI - aside < radians(backDeg.of(body)) / 2 ? 'back' : 'body'
  }

  /** Takes a body's legs from it for some ticks, and carries it a distance meanwhile. */
  carry(entity: Entity, angle: number, metres: number, ticks: number): void {
    if (!this.bodies.move.has(entity)) return
    const speedMps = (metres * this.sim.tickHz) / Math.max(1, ticks)
    this.bodies.dash(entity, cos(angle) * speedMps, sin(angle) * speedMps, ticks)
  }

  /** Ends whatever blow it has begun. */
  breakOff(self: Entity): void {
    const { phase, met } = this.melee.state
    if (phase.get(self) === 'idle') return
    phase.set(self, 'idle')
    met.set(self, [])
    this.emit['melee.recovered']({ self })
  }
}
