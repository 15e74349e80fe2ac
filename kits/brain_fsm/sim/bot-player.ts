import { required } from '#engine/base/invariant'
import { hypot } from '#engine/base/maths'
import { NOBODY, Scope } from '#engine/expr/value'
import type { LinkedDocument } from '#engine/kit/define-document'
import { pointerAt } from '#engine/run/tour/hands'
import { screensOf } from '#engine/session/screens'
import { scopeOfEvent } from '#engine/sim/event-scope'
import type { GameEvent } from '#engine/sim/events'
import type { Intent, Pilot, Play } from '#engine/sim/pilot'
import type { Sim } from '#engine/sim/sim'
import type { bot } from '../bot'
import { choose } from './chooser'
import { machineOf, sharedDepth, type Machine } from './machine'

type Bot = LinkedDocument<typeof bot>
type BotMachine = Machine<Bot['states'][number], Bot['transitions'][number]>
type State = BotMachine['initial']
type Transition = State['tried'][number]

/** How often it looks at the screens. */
const CHOOSE_SEC = 0.25

/** One Bot at play. It is outside the game: all that it does is input, and none of it is state. */
export class BotPlayer {
  private readonly machine: BotMachine
  private readonly scope = new Scope()
  private state: State
  /** The tick at which each wait under way is over. */
  private readonly due = new Map<Transition, number>()
  /** The task, until it ends. */
  private work: Play | undefined
  private awaitsReceipt = false
  private wasDown: readonly string[] = []

  constructor(
    private readonly sim: Sim,
    private readonly bot: Bot,
    private readonly pilot: Pilot,
  ) {
    this.machine = machineOf(bot)
    this.state = this.machine.initial
  }

  *play(): Play {
    const { sim, scope } = this
    const chooseSteps = Math.max(1, sim.game.ticks(CHOOSE_SEC))
    let lookedAt = sim.tick
    for (let step = 0; ; step++) {
      scope.self = sim.player
      scope.target = this.bot.target.readOr(scope, NOBODY)
      if (this.bot.until.readOr(scope, false)) return
      if (step === 0) this.enter(this.state, 0)
      // While a screen pauses the game, the same events stay the latest.
      this.think(sim.tick === lookedAt ? [] : sim.events.emitted)
      lookedAt = sim.tick
      const intent = { ...this.aim(), ...this.doTask() }
      this.awaitsReceipt = intent.commands !== undefined
      // Nothing can happen behind a screen that the game waits on, so that is answered at once.
      const isAsked = sim.screens.all.get(sim.screens.top ?? '')?.pause
      const tapped = isAsked || step % chooseSteps === 0 ? this.tap() : undefined
      const commands = tapped ? [tapped, ...(intent.commands ?? [])] : intent.commands
      yield { ...intent, down: this.keys(intent), ...(commands && { commands }) }
    }
  }

  private think(events: readonly GameEvent[]): void {
    const way = this.state.tried.find((each) => this.holds(each, events))
    if (!way) return
    const to = required(this.machine.states.get(way.to), `state ${way.to}`)
    this.enter(to, sharedDepth(this.state, to))
  }

  private holds(way: Transition, events: readonly GameEvent[]): boolean {
    const { on, when, afterSec, done } = way
    if (done && this.work) return false
    if (afterSec && this.sim.tick < (this.due.get(way) ?? 0)) return false
    if (on === undefined) return when?.readOr(this.scope, false) ?? true
    return events.some(({ id, fields }) => {
      if (id !== on) return false
      const types = this.sim.events.typesOf(id)
      const scope = scopeOfEvent(types)(fields)
      scope.self = this.scope.self
      if (types.target !== 'entity') scope.target = this.scope.target
      return when?.readOr(scope, false) ?? true
    })
  }

  private enter(to: State, depth: number): void {
    const { sim, scope } = this
    this.state = to
    for (const way of to.path.slice(depth).flatMap(({ timed }) => timed)) {
      this.due.set(way, sim.tick + sim.game.ticks(way.afterSec?.readOr(scope, 0) ?? 0))
    }
    this.work = to.task?.play?.(scope, this.pilot)
  }

  /** A task that fails, as for want of a way, leaves a warning and has ended. */
  private doTask(): Intent {
    // Without the keys a walk would take itself to be stuck, but a receipt lasts only one step.
    const hasKeys = !this.sim.isInputHeld && screensOf(this.sim).demanded().length === 0
    if (this.scope.self === NOBODY || !(hasKeys || this.awaitsReceipt)) return {}
    try {
      const next = this.work?.next()
      if (next && !next.done) return next.value
    } catch (thrown) {
      this.sim.warnings.absorb(this.state.site, thrown)
    }
    this.work = undefined
    return {}
  }

  private aim(): Intent {
    const { entities, player } = this.sim
    const at = this.state.path.findLast(({ aim }) => aim)?.aim?.readOr(this.scope, NOBODY) ?? NOBODY
    if (at === NOBODY) return {}
    const { x, z } = typeof at === 'number' ? entities.pos(at) : at
    const [east, south] = [x - entities.x.get(player), z - entities.z.get(player)]
    const lengthM = hypot(east, south) || 1
    return { point: pointerAt(x, z), aim: pointerAt(east / lengthM, south / lengthM) }
  }

  /** A key has to come up between presses. */
  private keys({ down = [] }: Intent): readonly string[] {
    const wanted = this.state.path.flatMap(({ hold, press }) => [
      ...hold,
      ...press.filter((action) => !this.wasDown.includes(action)),
    ])
    return (this.wasDown = [...new Set([...down, ...wanted])])
  }

  private tap() {
    const wishes = [...this.state.path.toReversed(), this.bot].flatMap((each) => each.choose)
    return choose(this.sim, wishes, this.scope, this.pilot.random)
  }
}
