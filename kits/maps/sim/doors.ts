import { cos, sin } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { KitContext, Verdict } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import type { Bodies } from '../../move/sim/bodies'
import type { Offer } from '../../use/sim/offers'
import type kit from '../kit'
import { DEGREES_OF, DOOR_PREFIX, doorstep, facingOf, holds, middleOf, STEP_TO } from '../shapes'
import type { Atlas, Door } from './atlas'

/** The cosine beyond which a body counts as heading into a door, and not past it. */
const INTO = -0.3

/** Lets bodies through doors, or refuses them. */
export class Doors {
  constructor(
    private readonly context: KitContext<typeof kit>,
    private readonly bodies: Bodies,
    private readonly atlas: Atlas,
  ) {}

  isLocked({ id, key }: Door): boolean {
    return key !== undefined && !this.context.tables.unlocked.has(id)
  }

  /** The door that one comes out of. */
  beyond({ to }: Door): Door | undefined {
    return to === undefined ? undefined : this.atlas.all.doors.get(to)
  }

  opensFor(entity: Entity, door: Door): boolean {
    const lacksKey =
      this.isLocked(door) && this.context.sim.holdings.count(entity, door.key ?? '') === 0
    return !lacksKey && door.when.of(entity)
  }

  isIn(entity: Entity, { scene, rect }: Door): boolean {
    const { entities } = this.context.sim
    return (
      entities.scene.get(entity) === scene &&
      holds(rect, entities.x.get(entity), entities.z.get(entity))
    )
  }

  /** Takes a body through or tells of the refusal, and says which. */
  attempt(entity: Entity, door: Door): boolean {
    const { sim, emit } = this.context
    const verdict = this.judge(entity, door)
    if ('commit' in verdict) verdict.commit()
    else {
      emit['door.refused']({ self: entity, door: door.id })
      if (entity === sim.player) sim.say(verdict.reason)
    }
    return 'commit' in verdict
  }

  /** The player goes through a door by walking into it, and is refused once for each time. */
  watchPlayer(): void {
    const { sim, state } = this.context
    const { player } = sim
    if (!this.bodies.move.has(player)) return
    const { doors } = this.atlas.in(sim.scene.value)
    const door = doors.find((each) => this.beyond(each) && this.isIn(player, each))
    if (door?.id !== state.refusedAt.value) state.refusedAt.value = ''
    if (!door || !this.isMakingFor(player, door)) return
    if (state.refusedAt.value === door.id && !this.opensFor(player, door)) return
    state.refusedAt.value = this.attempt(player, door) ? '' : door.id
  }

  /** The entity that stands for a door can be used to go through it. */
  offer(user: Entity, { id, entity }: Subject): Offer | undefined {
    const isDoor = entity !== NOBODY && id.startsWith(DOOR_PREFIX)
    const door = isDoor ? this.atlas.all.doors.get(id.slice(DOOR_PREFIX.length)) : undefined
    if (!door || !this.beyond(door)) return undefined
    return { hint: door.hint.of(user), verdict: this.judge(user, door) }
  }

  relock(scene: string): void {
    for (const { id } of this.atlas.in(scene).doors) this.context.tables.unlocked.delete(id)
  }

  private judge(entity: Entity, door: Door): Verdict {
    const beyond = this.beyond(door)
    if (!beyond || !this.opensFor(entity, door)) return { reason: door.otherwise.of(entity) }
    return { commit: () => this.pass(entity, door, beyond) }
  }

  private pass(self: Entity, door: Door, beyond: Door): void {
    const { sim, tables, emit } = this.context
    if (this.isLocked(door)) {
      if (door.spendsKey) sim.holdings.take(self, door.key ?? '', 1)
      tables.unlocked.set(door.id, { tick: sim.tick })
      emit['door.unlocked']({ self, door: door.id })
    }
    const middle = middleOf(door.rect)
    const { x, z } = sim.entities.pos(self)
    const asideM = STEP_TO[door.facing].x === 0 ? x - middle.x : z - middle.z
    emit['door.passed']({ self, door: door.id, to: beyond.id })
    this.bodies.setDown(self, doorstep(beyond.rect, beyond.facing, asideM), beyond.scene)
    this.bodies.setFacing(self, facingOf(DEGREES_OF[beyond.facing]))
  }

  private isMakingFor(entity: Entity, { rect, facing }: Door): boolean {
    const { going, goalX, goalZ, heading } = this.bodies.state
    if (going.get(entity)) return holds(rect, goalX.get(entity), goalZ.get(entity))
    const out = STEP_TO[facing]
    return cos(heading.get(entity)) * out.x + sin(heading.get(entity)) * out.z < INTO
  }
}
