import type { Site } from '../base/diagnostic'
import { Halt } from '../base/failure'
import { grouped, LIMITS } from '../base/limits'
import { describeSite } from './warnings'

const LOOP_HINT = 'Something is feeding itself. Give it a condition that ends the loop.'

/** Counts the work of one tick, and stops a run that passes a limit. */
export class Budget {
  /** How many events, spawns and sequence starts led, one to the next, to what is running now. */
  depth = 0
  /** The action that ran last, to blame. */
  private site: Site
  private starts = 0
  private actions = 0

  constructor(private readonly gameSite: Site) {
    this.site = gameSite
  }

  reset(): void {
    this.depth = this.starts = this.actions = 0
    this.site = this.gameSite
  }

  action(site: Site): void {
    this.site = site
    if (++this.actions <= LIMITS.actionsPerTick) return
    const hint = 'Spread the work over several ticks.'
    this.halt('limit.actions', `${grouped(LIMITS.actionsPerTick)} actions in one tick`, hint)
  }

  /** Counts an event or a sequence start, and gives its depth. */
  start(): number {
    if (++this.starts <= LIMITS.eventsPerTick) return this.deeper()
    const limit = `${grouped(LIMITS.eventsPerTick)} events and sequence starts in one tick`
    return this.halt('limit.events', limit, LOOP_HINT)
  }

  deeper(): number {
    if (this.depth < LIMITS.causeChain) return this.depth + 1
    const limit = `${LIMITS.causeChain} on a chain of events, spawns and sequence starts, each caused by the last`
    return this.halt('limit.chain', limit, LOOP_HINT)
  }

  halt(code: string, limit: string, hint: string): never {
    const message = `In ${describeSite(this.site)}: the run passed the limit of ${limit}.`
    throw new Halt(code, message, this.site, hint)
  }
}
