import { atan2, radians, wrapAngle } from '#engine/base/maths'
import { vec3, type Vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import { isInSight } from '../../world_tiles/nav/lines'
import type kit from '../kit'
import { sightRangeM, type Presence, type Senses } from './presence'

type Context = KitContext<typeof kit>

/** What one watcher makes of one body in one tick. */
interface Stimulus {
  readonly of: Entity
  readonly sees: boolean
  readonly hears: boolean
  /** As a multiple of the rate at the edge of sight. */
  readonly strength: number
}

/** Suspicion grows this many times faster at arm's length than at the edge of sight. */
export const CLOSE_STRENGTH = 4
const HEARING_STRENGTH = 0.6
/** Neither darkness nor cover hides a body that is this near and in the cone. */
const TOUCH_M = 1.2

/** Turns what each watcher senses into suspicion, and suspicion into events and a quarry. */
export class Watchers {
  private readonly perception: Context['components']['perception']
  private readonly stimuli = new Map<Entity, Stimulus>()

  constructor(
    private readonly context: Context,
    private readonly bodies: Bodies,
  ) {
    this.perception = context.components.perception
  }

  /** Each body seeks the watchers near it, so a crowd that is far from anyone costs little. */
  step(presences: readonly Presence[]): void {
    const { perception, stimuli } = this
    let sightM = TOUCH_M
    let hearingMul = 0
    perception.eachHere((watcher) => {
      const senses = perception.params(watcher)
      sightM = Math.max(sightM, senses.sightM.of(watcher))
      hearingMul = Math.max(hearingMul, senses.hearingMul.of(watcher))
    })
    stimuli.clear()
    for (const presence of presences) {
      const { head, noiseM } = presence
      const reachM = Math.max(sightM, noiseM * hearingMul)
      for (const watcher of this.bodies.world.crowd.near(head.x, head.z, reachM)) {
        const stimulus = this.heeds(watcher, presence.entity) && this.sense(watcher, presence)
        const rival = stimuli.get(watcher)?.strength ?? 0
        if (stimulus && stimulus.strength > rival) stimuli.set(watcher, stimulus)
      }
    }
    perception.eachHere((watcher) => this.judge(watcher, stimuli.get(watcher)))
  }

  heeds(watcher: Entity, body: Entity): boolean {
    if (watcher === body || !this.perception.has(watcher)) return false
    const { tag } = this.perception.params(watcher)
    return tag === undefined || this.context.sim.entities.hasTag(body, tag)
  }

  halfAngle(watcher: Entity, senses: Senses): number {
    return this.perception.state.aware.get(watcher)
      ? Math.PI
      : radians(senses.coneDeg.of(watcher)) / 2
  }

  /** Raises a watcher's suspicion of someone to at least a level. */
  suspect(self: Entity, target: Entity, level: number, at?: Vec3): void {
    const { sus, aware } = this.perception.state
    const { emit } = this.context
    if (this.bodies.move.has(self)) this.bodies.setQuarry(self, target, at)
    if (sus.get(self) === 0 && level < 1) emit['perception.stirred']({ self, target })
    sus.set(self, Math.min(1, Math.max(sus.get(self), level)))
    if (level < 1 || aware.get(self)) return
    aware.set(self, true)
    emit['perception.noticed']({ self, target })
  }

  /** It sees nothing beyond this, however well lit. */
  furthestM(watcher: Entity): number {
    return Math.max(TOUCH_M, this.perception.params(watcher).sightM.of(watcher))
  }

  sense(watcher: Entity, presence: Presence): Stimulus | undefined {
    const senses = this.perception.params(watcher)
    const apartM = this.bodies.distanceTo(watcher, presence.head)
    const rangeM = Math.max(TOUCH_M, sightRangeM(watcher, senses, presence))
    const hasEyes = senses.sightM.of(watcher) > 0
    const sees = hasEyes && apartM <= rangeM && this.looksAt(watcher, senses, presence.head)
    const hears = apartM < presence.noiseM * senses.hearingMul.of(watcher)
    if (!sees && !hears) return undefined
    const strength = sees ? 1 + (CLOSE_STRENGTH - 1) * (1 - apartM / rangeM) : HEARING_STRENGTH
    return { of: presence.entity, sees, hears, strength }
  }

  private looksAt(watcher: Entity, senses: Senses, head: Vec3): boolean {
    const { entities } = this.context.sim
    const { x, y, z } = entities.pos(watcher)
    const aside = wrapAngle(atan2(head.z - z, head.x - x) - entities.facing.get(watcher))
    if (Math.abs(aside) > this.halfAngle(watcher, senses)) return false
    return isInSight(this.bodies.world.land, vec3(x, y + senses.eyeM, z), head)
  }

  private judge(self: Entity, stimulus: Stimulus | undefined): void {
    const { sus, aware, sees, hears } = this.perception.state
    const { game } = this.context.sim
    sees.set(self, stimulus?.sees ?? false)
    hears.set(self, stimulus?.hears ?? false)
    if (!stimulus && sus.get(self) === 0) return
    const { noticeSec, forgetSec } = this.perception.params(self)
    if (stimulus) {
      const gain = stimulus.strength / Math.max(1, game.ticks(noticeSec.of(self)))
      return this.suspect(self, stimulus.of, sus.get(self) + gain)
    }
    sus.set(self, Math.max(0, sus.get(self) - 1 / Math.max(1, game.ticks(forgetSec.of(self)))))
    if (sus.get(self) > 0 || !aware.get(self)) return
    aware.set(self, false)
    this.context.emit['perception.forgot']({ self })
  }
}
