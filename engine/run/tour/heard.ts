import { entryOf } from '../../base/records'
import type { Sim } from '../../sim/sim'
import type { Mark, RunObserver } from '../run'

/** An event that a tour may wait for, perhaps with a certain name in one of its fields. */
export interface Wanted {
  readonly event: string
  readonly field?: string | undefined
  readonly name?: string | undefined
}

/** `await` uses an event up. A kit's verb takes each only once, and leaves it for an `await`. */
export type Taking = 'peek' | 'await' | 'verb'

/** Events that are alike in every field that the tour asks about. */
interface Alike {
  readonly names: Readonly<Record<string, string>>
  count: number
  await: number
  verb: number
}

/** The events that count for a tour's conditions: those since its last stepping command began. */
export class Heard implements RunObserver {
  private readonly fields = new Map<string, Set<string>>()
  private readonly events = new Map<string, Map<string, Alike>>()

  /** Only these are kept, and only as counts, so a long wait takes no memory. */
  constructor(wanted: readonly Wanted[]) {
    for (const { event, field } of wanted) {
      const fields = entryOf(this.fields, event, () => new Set())
      if (field !== undefined) fields.add(field)
    }
  }

  stepped(sim: Sim): void {
    if (this.fields.size === 0) return
    for (const event of sim.events.emitted) {
      const asked = this.fields.get(event.id)
      if (!asked) continue
      const { fields } = sim.events.happening(event)
      const entries = [...asked].map((field) => [field, nameIn(fields[field])] as const)
      const fresh = () => ({ names: Object.fromEntries(entries), count: 0, await: 0, verb: 0 })
      const kinds = entryOf(this.events, event.id, () => new Map<string, Alike>())
      entryOf(kinds, JSON.stringify(entries), fresh).count++
    }
  }

  marked(sim: Sim, { type }: Mark): void {
    if (type === 'boot' || type === 'stage' || type === 'load') this.stepped(sim)
  }

  forget(): void {
    this.events.clear()
  }

  take({ event, field, name }: Wanted, taking: Taking): boolean {
    for (const alike of this.events.get(event)?.values() ?? []) {
      if (field !== undefined && alike.names[field] !== name) continue
      const used = taking === 'verb' ? Math.max(alike.await, alike.verb) : alike.await
      if (alike.count <= used) continue
      if (taking !== 'peek') alike[taking] = used + 1
      return true
    }
    return false
  }

  /** The other names that the event did come with. */
  others({ event, field, name }: Wanted): string[] {
    if (field === undefined) return []
    const names = [...(this.events.get(event)?.values() ?? [])].flatMap(
      (alike) => alike.names[field] ?? [],
    )
    return [...new Set(names)].filter((other) => other !== name)
  }
}

const nameIn = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value))
