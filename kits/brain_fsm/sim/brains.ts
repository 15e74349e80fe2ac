import { required } from '#engine/base/invariant'
import { Scope, type Entity } from '#engine/expr/value'
import type { LinkedDocument } from '#engine/kit/define-document'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Column } from '#engine/sim/state/columns'
import type brainFsm from '../kit'
import { stateMachine } from '../state-machine'
import { Inbox, type Letter } from './inbox'
import { machineOf, sharedDepth, type Machine as MachineOf } from './machine'

type Context = KitContext<typeof brainFsm>
type Document = LinkedDocument<typeof stateMachine>
type Machine = MachineOf<Document['states'][number], Document['transitions'][number]>
type State = Machine['initial']
type Transition = State['tried'][number]

/** Runs the state machine of every entity that has one. */
export class Brains {
  private readonly sim: Context['sim']
  private readonly brain: Context['components']['brain_fsm']
  private readonly machines: ReadonlyMap<string, Machine>
  private readonly inbox: Inbox
  private readonly heardUpTo: Column<number>
  private readonly due: Context['components']['brain_fsm']['state']['due']
  /** Each entity's state, by slot: a cache of the `state` column. */
  private readonly current: (State | undefined)[] = []
  /** For conditions, which never nest. Actions do, by spawning, so each list gets its own. */
  private readonly scope = new Scope()

  constructor(context: Context) {
    this.sim = context.sim
    this.brain = context.components.brain_fsm
    this.heardUpTo = this.brain.state.heardUpTo
    this.due = this.brain.state.due
    const documents = this.sim.documents(stateMachine)
    this.machines = new Map(documents.map((document) => [document.id, machineOf(document)]))
    const awaited = documents.flatMap(({ transitions }) =>
      transitions.flatMap(({ on }) => on ?? []),
    )
    this.inbox = new Inbox(context, new Set(awaited))
    this.brain.onInit((entity) => this.reset(entity))
    this.brain.onStart((entity) => this.enter(entity, this.machine(entity).initial, 0))
  }

  step(): void {
    const heardBefore = this.inbox.count
    const { slots } = this.brain.bodies
    for (let at = 0, count = slots.length; at < count; at++) {
      const entity = slots[at] ?? 0
      if (this.sim.entities.isAlive(entity)) this.think(entity)
    }
    this.inbox.discardUpTo(heardBefore)
  }

  reindex(): void {
    const { machine, state } = this.brain.state
    this.inbox.reindex()
    this.brain.each((entity) => {
      const { id, states } = this.machine(entity)
      this.current[entity] = machine.get(entity) === id ? states.get(state.get(entity)) : undefined
    })
  }

  /** After a load: a machine whose state is gone starts again, and a wait that is new begins now. */
  mend(dropped: (what: string) => void): void {
    const { state } = this.brain.state
    const { due } = this
    this.brain.each((entity) => {
      const current = this.current[entity]
      if (current) {
        const saved = due.get(entity)
        const timed = current.path.flatMap((outer) => outer.timed)
        const waits = timed.map((way) => [way.key, saved[way.key] ?? this.dueTick(entity, way)])
        due.set(entity, Object.fromEntries(waits))
      } else if (state.get(entity) !== '') {
        dropped(`the state "${state.get(entity)}" of ${this.sim.entities.id.get(entity)}`)
        this.reset(entity)
        this.enter(entity, this.machine(entity).initial, 0)
      }
    })
  }

  private think(entity: Entity): void {
    const from = this.current[entity]
    if (!from) return
    const { heardUpTo, scope } = this
    const since = heardUpTo.get(entity)
    heardUpTo.set(entity, this.inbox.count)
    scope.self = entity
    const { tried } = from
    for (let at = 0; at < tried.length; at++) {
      const way = tried[at] as Transition
      const { on, when, afterSec } = way
      if (afterSec && (this.due.get(entity)[way.key] ?? 0) > this.sim.tick) continue
      if (on !== undefined) {
        if (this.heed(entity, from, way, on, since)) break
      } else if (!when || when.readOr(scope, false)) {
        this.take(entity, from, way, scope)
        break
      }
    }
    const task = this.current[entity]?.task
    if (task && this.sim.entities.isAlive(entity) && this.sim.isHere(entity)) task.step?.(entity)
  }

  /** Takes a transition if it holds for an event that is new to the entity, and says whether it did. */
  private heed(entity: Entity, from: State, way: Transition, on: string, since: number): boolean {
    const { when } = way
    for (const letter of this.inbox.for(entity, on)) {
      if (letter.number <= since) continue
      const scope = this.inbox.open(letter, entity)
      if (when && !when.readOr(scope, false)) continue
      this.take(entity, from, way, scope, letter)
      return true
    }
    return false
  }

  private take(entity: Entity, from: State, way: Transition, scope: Scope, heard?: Letter): void {
    const { witness } = this.sim
    const to = required(this.machine(entity).states.get(way.to), `state ${way.to}`)
    const depth = sharedDepth(from, to)
    witness?.enter({ kind: 'transition', site: way.site, scope, heard })
    this.leave(entity, from, depth)
    this.enter(entity, to, depth)
    witness?.leave()
  }

  private leave(entity: Entity, from: State, depth: number): void {
    const { due } = this
    from.task?.stop?.(entity)
    for (let i = from.path.length - 1; i >= depth && this.sim.entities.isAlive(entity); i--) {
      const { onExit, timed } = required(from.path[i], 'outer state')
      if (onExit.list.length > 0) onExit.run(scopeOf(entity))
      if (timed.length === 0) continue
      const waits = Object.entries(due.get(entity))
      const others = waits.filter(([key]) => !timed.some((way) => way.key === key))
      due.set(entity, Object.fromEntries(others))
    }
  }

  private enter(entity: Entity, to: State, depth: number): void {
    const { entities } = this.sim
    const { state, due } = this.brain.state
    if (!entities.isAlive(entity)) return
    this.current[entity] = to
    state.set(entity, to.id)
    for (let i = depth; i < to.path.length; i++) {
      const { onEnter, timed } = required(to.path[i], 'outer state')
      onEnter.run(scopeOf(entity))
      if (!entities.isAlive(entity)) return
      for (const way of timed) {
        due.set(entity, { ...due.get(entity), [way.key]: this.dueTick(entity, way) })
      }
    }
    to.task?.start?.(entity)
  }

  private reset(entity: Entity): void {
    const { machine, due, heardUpTo } = this.brain.state
    machine.set(entity, this.machine(entity).id)
    due.set(entity, {})
    heardUpTo.set(entity, this.inbox.count)
  }

  private dueTick(entity: Entity, { afterSec }: Transition): number {
    return this.sim.tick + this.sim.game.ticks(afterSec?.of(entity) ?? 0)
  }

  private machine(entity: Entity): Machine {
    const id = this.brain.params(entity).machine
    return required(this.machines.get(id), `machine ${id}`)
  }
}

function scopeOf(self: Entity): Scope {
  const scope = new Scope()
  scope.self = self
  return scope
}
