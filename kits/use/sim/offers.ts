import { cos, sin } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Verdict } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import type { Bodies } from '../../move/sim/bodies'
import { isWithin } from '../../world_tiles/nav/paths'
import { subjectOfProp } from '../../world_tiles/terrain'

/** What using something would do. */
export interface Offer {
  readonly hint: string
  readonly verdict: Verdict
  /** Holding the key takes it up too, and not only a fresh press. */
  readonly repeats?: boolean
}

/** Gives nothing for a subject that is none of its kit's business. It may not change the state. */
export type Offerer = (user: Entity, subject: Subject) => Offer | undefined

/** Something straight behind the user counts as this much further off than one ahead. */
const BEHIND_M = 0.8
/** One that would be refused gives way to any that would not. */
const REFUSED_M = 100

/** Finds what there is to use. Each kit says what it offers. */
export class Offers {
  private readonly offerers: Offerer[] = []

  constructor(
    private readonly bodies: Bodies,
    private readonly reachOf: (user: Entity) => number,
  ) {}

  add(offerer: Offerer): void {
    this.offerers.push(offerer)
  }

  /** Whatever the distance. */
  of(user: Entity, subject: Subject): Offer | undefined {
    for (const offerer of this.offerers) {
      const offer = offerer(user, subject)
      if (offer) return offer
    }
    return undefined
  }

  /** How near its middle the user must stand. */
  rangeOf(user: Entity, subject: Subject): number {
    return this.reachOf(user) + this.bodies.radiusOfSubject(subject)
  }

  isAtHand(user: Entity, subject: Subject): boolean {
    const { sim, world } = this.bodies
    if (subject.entity !== NOBODY && !sim.isHere(subject.entity)) return false
    const { x, z } = sim.entities.pos(user)
    return isWithin(world.land, x, z, subject.pos, this.rangeOf(user, subject))
  }

  /** The thing at hand that the user most likely means. */
  best(user: Entity): { subject: Subject; offer: Offer } | undefined {
    let best: { subject: Subject; offer: Offer } | undefined
    let least = Infinity
    for (const subject of this.around(user)) {
      const offer = this.isAtHand(user, subject) ? this.of(user, subject) : undefined
      if (!offer) continue
      const remoteness =
        this.remoteness(user, subject) + ('reason' in offer.verdict ? REFUSED_M : 0)
      if (remoteness >= least) continue
      best = { subject, offer }
      least = remoteness
    }
    return best
  }

  private around(user: Entity): Subject[] {
    const { sim, world, widestM } = this.bodies
    const { entities } = sim
    const { land } = world
    const { x, z } = entities.pos(user)
    const subjects = world.crowd
      .near(x, z, this.reachOf(user) + widestM)
      .filter((entity) => entity !== user)
      .map((entity) => ({ id: entities.id.get(entity), pos: entities.pos(entity), entity }))
    land.propsNear(x, z, this.reachOf(user), (prop) => {
      subjects.push({
        id: subjectOfProp(land.terrain, prop),
        pos: land.posOf(prop),
        entity: NOBODY,
      })
    })
    return subjects
  }

  private remoteness(user: Entity, subject: Subject): number {
    const { entities } = this.bodies.sim
    const facing = entities.facing.get(user)
    const apartM = this.bodies.distanceTo(user, subject.pos)
    const aheadM =
      (subject.pos.x - entities.x.get(user)) * cos(facing) +
      (subject.pos.z - entities.z.get(user)) * sin(facing)
    const turned = apartM > 0 ? (1 - aheadM / apartM) / 2 : 0
    return apartM - this.bodies.radiusOfSubject(subject) + turned * BEHIND_M
  }
}
