import type { Problem } from '../base/diagnostic'
import type { Sim } from '../sim/sim'
import { LOOKED_AT } from './readings'
import type { RunObserver } from './run'

/** A run's problems. A boot or a load replaces the simulation, and its warnings must outlive it. */
export class Findings implements RunObserver {
  private readonly found: Problem[] = []
  private readonly warned = new Set([LOOKED_AT])
  private sim: Sim | undefined

  get problems(): readonly Problem[] {
    this.gather()
    return this.found
  }

  add(problem: Problem): void {
    this.gather()
    this.found.push(problem)
  }

  marked(sim: Sim): void {
    if (sim === this.sim) return
    this.gather()
    this.sim = sim
  }

  private gather(): void {
    for (const { severity, code, message, hint, site } of this.sim?.problems ?? []) {
      if (!this.warned.has(site)) this.found.push({ severity, code, message, hint, site })
      this.warned.add(site)
    }
  }
}
