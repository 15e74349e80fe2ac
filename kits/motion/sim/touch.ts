import { entryOf } from '#engine/base/records'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Group } from '#engine/sim/group'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import type kit from '../kit'
import { approach, MISSES } from './approach'
import type { Contacts } from './contacts'
import type { News } from './news'
import { Survey } from './survey'

/** Solid bodies never overlap, so they meet this far apart. They part further, so none flickers. */
const MEET_M = 0.02
const PART_M = 0.06

/** Whom the bodies of one archetype feel. With no tags, it is any of another archetype. */
interface Feeling {
  readonly feelers: Group
  readonly tags: readonly string[] | undefined
  readonly survey: Survey
}

/** The system that finds who met and who parted, at any point of their moves in this tick. */
export class Touch {
  private readonly entities: Bodies['sim']['entities']
  private readonly feelings: readonly Feeling[]
  private readonly surveys = new Map<string, Survey>()
  // By slot: where each began its move, its radius, and that with the length of its move. One with
  // no living body in the player's scene reaches -1.
  private fromX = new Float64Array(0)
  private fromZ = new Float64Array(0)
  private radii = new Float64Array(0)
  private reaches = new Float64Array(0)
  private readonly circle = { x: 0, z: 0, radiusM: 0 }

  constructor(
    private readonly bodies: Bodies,
    touch: KitContext<typeof kit>['components']['touch'],
    private readonly contacts: Contacts,
    private readonly news: News,
  ) {
    const { entities } = bodies.sim
    this.entities = entities
    this.feelings = [...entities.kinds.keys()].flatMap((arch) => {
      const tags = touch.paramsOf(arch)?.with
      if (!bodies.body.paramsOf(arch) || tags?.length === 0) return []
      const felt = tags?.map((tag) => entities.tagged(tag)) ?? [bodies.body.bodies]
      const survey = entryOf(this.surveys, tags?.join() ?? '', () => new Survey(entities, felt))
      const feelers = entities.ofArchetype(arch)
      survey.feelers.push(feelers)
      return { feelers, tags, survey }
    })
  }

  /** Whether it is of an archetype that feels anybody. */
  canFeel(entity: Entity): boolean {
    const own = this.entities.ofArchetype(this.entities.kindOf(entity).id)
    return this.feelings.some(({ feelers }) => feelers === own)
  }

  start(): void {
    const { x, z } = this.entities
    if (this.fromX.length < x.data.length) {
      this.fromX = new Float64Array(x.data.length)
      this.fromZ = this.fromX.slice()
      this.radii = this.fromX.slice()
      this.reaches = this.fromX.slice()
    }
    this.fromX.set(x.data)
    this.fromZ.set(z.data)
  }

  step(): void {
    const { entities, reaches } = this
    const { terrain } = this.bodies.world.land
    this.measure()
    for (const survey of this.surveys.values()) survey.take(reaches, terrain)
    for (const feeling of this.feelings) {
      const { slots } = feeling.feelers
      const strangers = this.strangersTo(feeling)
      for (let at = 0; at < slots.length; at++) {
        const self = slots[at] ?? 0
        if (!entities.isAlive(self)) continue
        const felt = this.contacts.of(self)
        for (let i = 0; i < felt.length; i++) {
          this.keep(self, entities.withSerial(felt[i] ?? 0), feeling)
        }
        if ((reaches[self] ?? -1) < 0) continue
        if (strangers) for (const other of strangers) this.test(self, other, feeling)
        else this.seek(self, feeling)
      }
    }
  }

  /** A horde that feels any but its own kind would find little else in the index. These are the rest. */
  private strangersTo({ feelers, tags, survey }: Feeling): Entity[] | undefined {
    if (tags || !survey.isNearlyAll(feelers)) return undefined
    const { entities, reaches } = this
    const own = entities.kindOf(feelers.slots[0] ?? 0)
    return this.bodies.body.bodies.slots.filter(
      (other) => entities.kindOf(other) !== own && (reaches[other] ?? -1) >= 0,
    )
  }

  private measure(): void {
    const { entities, bodies, fromX, fromZ, radii, reaches } = this
    const { slots } = bodies.body.bodies
    const xs = entities.x.data
    const zs = entities.z.data
    reaches.fill(-1)
    for (let at = 0; at < slots.length; at++) {
      const entity = slots[at] ?? 0
      const radiusM = bodies.radii[entities.kindOf(entity).index] ?? 0
      radii[entity] = radiusM
      if (!entities.isAlive(entity) || !bodies.sim.isHere(entity)) continue
      const east = (xs[entity] ?? 0) - (fromX[entity] ?? 0)
      const south = (zs[entity] ?? 0) - (fromZ[entity] ?? 0)
      reaches[entity] = radiusM + Math.sqrt(east * east + south * south)
    }
  }

  private seek(self: Entity, feeling: Feeling): void {
    const { entities, circle } = this
    const { survey } = feeling
    circle.x = entities.x.data[self] ?? 0
    circle.z = entities.z.data[self] ?? 0
    circle.radiusM = (this.reaches[self] ?? 0) + PART_M
    for (let at = 0, count = survey.gather(circle); at < count; at++) {
      const other = survey.found[at] ?? NOBODY
      if (other !== self) this.test(self, other, feeling)
    }
  }

  private test(self: Entity, other: Entity, feeling: Feeling): void {
    const { fromX, fromZ, radii } = this
    const xs = this.entities.x.data
    const zs = this.entities.z.data
    const x = (fromX[other] ?? 0) - (fromX[self] ?? 0)
    const z = (fromZ[other] ?? 0) - (fromZ[self] ?? 0)
    const east = (xs[other] ?? 0) - (xs[self] ?? 0) - x
    const south = (zs[other] ?? 0) - (zs[self] ?? 0) - z
    const share = approach(x, z, east, south, (radii[self] ?? 0) + (radii[other] ?? 0) + MEET_M)
    if (share === MISSES) return
    // The survey has gone by the tags already.
    const isWanted = feeling.tags !== undefined || this.wants(self, other, feeling)
    if (!isWanted || this.contacts.feels(self, other)) return
    this.news.met(self, other, share)
    this.keep(self, other, feeling)
  }

  /** Parts two that are no longer together where they have ended up. */
  private keep(self: Entity, other: Entity, feeling: Feeling): void {
    const { x, z, scene } = this.entities
    const east = (x.data[other] ?? 0) - (x.data[self] ?? 0)
    const south = (z.data[other] ?? 0) - (z.data[self] ?? 0)
    const nearM = (this.radii[self] ?? 0) + (this.radii[other] ?? 0) + PART_M
    const isNear = east * east + south * south <= nearM * nearM
    if (isNear && scene.get(self) === scene.get(other) && this.wants(self, other, feeling)) return
    this.news.parted(self, other)
  }

  private wants(self: Entity, other: Entity, { tags }: Feeling): boolean {
    const { entities } = this
    if (other === self || !this.bodies.body.has(other)) return false
    if (!tags) return entities.kindOf(other) !== entities.kindOf(self)
    for (let at = 0; at < tags.length; at++) if (entities.hasTag(other, tags[at] ?? '')) return true
    return false
  }
}
