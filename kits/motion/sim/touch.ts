import { hypot } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Group } from '#engine/sim/group'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import type kit from '../kit'
import { approach, MISSES } from './approach'
import type { Contacts } from './contacts'
import type { News } from './news'

/** Solid bodies never overlap, so they meet this far apart. They part further, so none flickers. */
const MEET_M = 0.02
const PART_M = 0.06
/** So few are quicker to look at one by one than to seek in the index. */
const FEW = 8

/** Whom the bodies of one archetype feel. With no tags, it is any of another archetype. */
interface Feeling {
  readonly feelers: Group
  readonly tags: readonly string[] | undefined
  /** Those with its tag, if it has just one. */
  readonly only: Group | undefined
}

/** The system that finds who met and who parted, at any point of their moves in this tick. */
export class Touch {
  private readonly entities: Bodies['sim']['entities']
  private readonly feelings: readonly Feeling[]
  /** By slot, where each began its move. */
  private fromX = new Float64Array(0)
  private fromZ = new Float64Array(0)
  /** The longest move of any body in this tick. */
  private longestM = 0
  private readonly circle = { x: 0, z: 0, radiusM: 0 }

  constructor(
    private readonly bodies: Bodies,
    touch: KitContext<typeof kit>['components']['touch'],
    private readonly contacts: Contacts,
    private readonly news: News,
  ) {
    const { entities } = bodies.sim
    this.entities = entities
    const sized = [...entities.kinds.keys()].filter((arch) => bodies.body.paramsOf(arch))
    this.feelings = sized.map((arch) => {
      const tags = touch.paramsOf(arch)?.with
      const only = tags?.length === 1 ? entities.tagged(tags[0] ?? '') : undefined
      return { feelers: entities.ofArchetype(arch), tags, only }
    })
  }

  start(): void {
    const { x, z } = this.entities
    if (this.fromX.length < x.data.length) {
      this.fromX = new Float64Array(x.data.length)
      this.fromZ = new Float64Array(x.data.length)
    }
    this.fromX.set(x.data)
    this.fromZ.set(z.data)
  }

  step(): void {
    const { entities, bodies } = this
    this.measureLongest()
    for (const feeling of this.feelings) {
      const { slots } = feeling.feelers
      for (let at = 0; at < slots.length; at++) {
        const self = slots[at] ?? 0
        if (!entities.isAlive(self)) continue
        const felt = this.contacts.of(self)
        for (let i = 0; i < felt.length; i++)
          this.keep(self, entities.withSerial(felt[i] ?? 0), feeling)
        if (feeling.tags?.length !== 0 && bodies.sim.isHere(self)) this.seek(self, feeling)
      }
    }
  }

  private measureLongest(): void {
    const { entities, fromX, fromZ } = this
    const { slots } = this.bodies.body.bodies
    let squared = 0
    for (let at = 0; at < slots.length; at++) {
      const entity = slots[at] ?? 0
      const east = entities.x.get(entity) - (fromX[entity] ?? 0)
      const south = entities.z.get(entity) - (fromZ[entity] ?? 0)
      squared = Math.max(squared, east * east + south * south)
    }
    this.longestM = Math.sqrt(squared)
  }

  private seek(self: Entity, feeling: Feeling): void {
    const { entities, bodies, circle } = this
    const { only } = feeling
    if (only && only.slots.length <= FEW) {
      for (let at = 0; at < only.slots.length; at++) {
        const other = only.slots[at] ?? 0
        if (entities.isAlive(other) && bodies.sim.isHere(other)) this.test(self, other, feeling)
      }
      return
    }
    const { crowd } = bodies.world
    circle.x = entities.x.get(self)
    circle.z = entities.z.get(self)
    const ownM = hypot(circle.x - (this.fromX[self] ?? 0), circle.z - (this.fromZ[self] ?? 0))
    circle.radiusM = bodies.radiusOf(self) + bodies.widestM + PART_M + ownM + this.longestM
    for (let at = 0, count = crowd.gather(circle); at < count; at++) {
      this.test(self, crowd.found[at] ?? NOBODY, feeling)
    }
  }

  private test(self: Entity, other: Entity, feeling: Feeling): void {
    if (other === self) return
    const { entities, bodies, fromX, fromZ } = this
    const x = (fromX[other] ?? 0) - (fromX[self] ?? 0)
    const z = (fromZ[other] ?? 0) - (fromZ[self] ?? 0)
    const east = entities.x.get(other) - entities.x.get(self) - x
    const south = entities.z.get(other) - entities.z.get(self) - z
    const share = approach(
      x,
      z,
      east,
      south,
      bodies.radiusOf(self) + bodies.radiusOf(other) + MEET_M,
    )
    if (share === MISSES || this.contacts.feels(self, other)) return
    if (!this.wants(self, other, feeling)) return
    this.news.met(self, other, share)
    this.keep(self, other, feeling)
  }

  /** Parts two that are no longer together where they have ended up. */
  private keep(self: Entity, other: Entity, feeling: Feeling): void {
    const { x, z, scene } = this.entities
    const apartM = hypot(x.get(other) - x.get(self), z.get(other) - z.get(self))
    const isNear = apartM <= this.bodies.radiusOf(self) + this.bodies.radiusOf(other) + PART_M
    if (isNear && scene.get(self) === scene.get(other) && this.wants(self, other, feeling)) return
    this.news.parted(self, other)
  }

  private wants(self: Entity, other: Entity, { tags }: Feeling): boolean {
    const { entities } = this
    if (!this.bodies.body.has(other)) return false
    if (!tags) return entities.kindOf(other) !== entities.kindOf(self)
    for (const tag of tags) if (entities.hasTag(other, tag)) return true
    return false
  }
}
