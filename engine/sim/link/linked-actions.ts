import type { Site } from '../../base/diagnostic'
import type { Entity, Scope } from '../../expr/value'
import type { Action, Actions, Performer, Task } from '../../kit/linked'
import type { Pilot, Play } from '../pilot'
import type { Sim } from '../sim'

/** It links when it is first performed, by when every kit has provided its actions. */
export class LinkedAction implements Action {
  private performer: Performer | undefined = undefined

  constructor(
    readonly site: Site,
    private readonly link: () => Performer,
    private readonly sim: Sim,
  ) {}

  perform(scope: Scope): void {
    const { site } = this
    const { budget, witness } = this.sim
    const performer = (this.performer ??= this.link())
    budget.action(site)
    if (!witness) return performer(scope)
    witness.enter({ kind: 'action', site, scope })
    try {
      performer(scope)
    } finally {
      witness.leave()
    }
  }

  isUnderWay(scope: Scope): boolean {
    return (this.performer ??= this.link()).isUnderWay?.(scope) ?? false
  }
}

export class LinkedActions implements Actions {
  constructor(
    readonly list: readonly Action[],
    private readonly sim: Sim,
  ) {}

  run(scope: Scope): void {
    for (const action of this.list) {
      try {
        action.perform(scope)
      } catch (thrown) {
        this.sim.warnings.absorb(action.site, thrown)
      }
    }
  }
}

export class LinkedTask implements Task {
  private linked: Task | undefined = undefined

  constructor(private readonly link: () => Task) {}

  start(self: Entity): void {
    this.task().start?.(self)
  }

  step(self: Entity): void {
    this.task().step?.(self)
  }

  stop(self: Entity): void {
    this.task().stop?.(self)
  }

  *play(scope: Scope, pilot: Pilot): Play {
    yield* this.task().play?.(scope, pilot) ?? []
  }

  private task(): Task {
    return (this.linked ??= this.link())
  }
}
