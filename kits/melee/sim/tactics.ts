import { Failure } from '#engine/base/failure'
import { clamp, cos, sin } from '#engine/base/maths'
import type { Random } from '#engine/base/random'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Intent, Play } from '#engine/sim/pilot'
import { Guide, stickToward } from '../../move/sim/guide'
import { isStraightWalk } from '../../world_tiles/nav/lines'
import { canStrike } from './blows'
import type { Fighters } from './fighters'

export type Tactic = 'duel' | 'brawl'

/** How long a bot takes to answer a tell, which is about what a person takes. */
const REACTION_SEC = [0.2, 0.35] as const
/** A foe this near is dealt with before any other. */
const PRESSING_M = 4
/** How far round its foe a duellist aims each step, in radians. */
const CIRCLING = 0.9

/** Plays the player's side of a fight, by the same controls as a person. */
export class Tactician {
  private guide: Guide
  private reactionTicks = 0
  private wasPressing = false

  constructor(
    private readonly fighters: Fighters,
    private readonly tactic: Tactic,
    private readonly random: Random,
  ) {
    this.guide = new Guide(fighters.bodies)
  }

  /** Until that foe is down and no other is near, or the player is down. */
  *fight(foeId: string): Play {
    const { fighters } = this
    const { sim } = fighters
    this.guide = new Guide(fighters.bodies)
    while (this.isStanding()) {
      const pressing = fighters.nearestFoe(sim.player, PRESSING_M)
      const foe = pressing === NOBODY ? sim.entities.find(foeId) : pressing
      if (!fighters.canHurt(sim.player, foe)) return
      yield this.tactic === 'duel' ? this.duel(foe) : this.closeAndStrike(foe)
    }
  }

  isStanding(): boolean {
    const { sim, melee, vulnerable } = this.fighters
    if (sim.player === NOBODY || vulnerable.state.down.get(sim.player)) return false
    if (melee.has(sim.player) && melee.params(sim.player).attackWith !== undefined) return true
    const hint = 'Give the archetype of the player the component "melee", with an "attackWith".'
    throw new Failure('melee.cannot_fight', 'The player has no way to strike.', hint)
  }

  private duel(foe: Entity): Intent {
    const { fighters } = this
    const { sim, melee, dodge } = fighters
    const { player } = sim
    const phase = melee.state.phase.get(foe)
    const part = fighters.partFacing(foe, player)
    if (phase === 'idle') {
      this.reactionTicks = sim.game.ticks(this.random.between(...REACTION_SEC))
      return part === 'plate' ? this.close(foe, this.reachM(foe)) : this.closeAndStrike(foe)
    }
    if (phase === 'windup') {
      if (sim.tick < melee.state.since.get(foe) + this.reactionTicks) return {}
      const key = dodge.has(player) ? dodge.params(player).dodgeWith : undefined
      if (part === 'plate' && key) return { ...this.circle(foe, 1.6), ...this.press(key) }
    }
    return part === 'back' || this.isCornered(foe)
      ? this.closeAndStrike(foe)
      : this.circle(foe, 0.8)
  }

  private closeAndStrike(foe: Entity): Intent {
    const { sim, melee } = this.fighters
    const walk = this.close(foe, this.reachM(foe))
    if (walk.move || !canStrike(this.fighters, sim.player)) return walk
    return this.press(melee.params(sim.player).attackWith ?? '')
  }

  private close(foe: Entity, withinM: number): Intent {
    const { entities } = this.fighters.sim
    const move = this.guide.toward(entities.pos(foe), withinM, entities.id.get(foe))
    return move ? { move } : {}
  }

  /** Heads for the foe's back by the shorter way round, or by the other if that is shut. */
  private circle(foe: Entity, shareOfReach: number): Intent {
    const from = this.fighters.sim.entities.pos(this.fighters.sim.player)
    const to = this.stepRound(foe, shareOfReach)
    return to ? { move: stickToward(from, to) } : {}
  }

  private isCornered(foe: Entity): boolean {
    return this.stepRound(foe, 0.8) === undefined
  }

  private stepRound(foe: Entity, shareOfReach: number) {
    const { fighters } = this
    const { entities, player } = fighters.sim
    const centre = entities.pos(foe)
    const aside = fighters.aside(foe, player)
    const radiusM = this.reachM(foe) * shareOfReach
    const turns = aside < 0 ? [-CIRCLING, CIRCLING] : [CIRCLING, -CIRCLING]
    const spots = turns.slice(0, Math.abs(aside) < CIRCLING ? 2 : 1).map((turn) => {
      const angle = entities.facing.get(foe) + clamp(aside + turn, -Math.PI, Math.PI)
      return { x: centre.x + cos(angle) * radiusM, z: centre.z + sin(angle) * radiusM }
    })
    return spots.find((spot) =>
      isStraightWalk(fighters.bodies.world.land, entities.pos(player), spot),
    )
  }

  /** From middle to middle, with a little to spare. */
  private reachM(foe: Entity): number {
    const { sim, melee, bodies } = this.fighters
    return 0.9 * (melee.params(sim.player).reachM.of(sim.player) + bodies.radiusOf(foe))
  }

  /** A key has to come up between presses. */
  private press(key: string): Intent {
    this.wasPressing = !this.wasPressing
    return this.wasPressing ? { down: [key] } : {}
  }
}
