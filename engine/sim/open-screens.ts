import { field } from '../kit/field'
import type { Sim } from './sim'

const TERMS = {
  pause: field.bool('Whether the game waits behind it.'),
  closable: field.bool('Whether the player may close it.'),
}

export interface Terms {
  readonly pause: boolean
  readonly closable: boolean
}

/**
 * The screens that the game itself has opened, oldest first. They are state, so a save, a replay
 * and a scrubbed run all have them. Those that the player opens are the Session's.
 */
export class OpenScreens {
  /** Screens of the player's own that the game wants closed. The Session empties it. Not state. */
  readonly dismissed = new Set<string>()
  private readonly table

  constructor(private readonly sim: Pick<Sim, 'store' | 'events'>) {
    const key = field.ref('Screen', 'An open screen.')
    this.table = sim.store.table<string, typeof TERMS>('screens', key, TERMS)
  }

  get all(): ReadonlyMap<string, Terms> {
    return this.table.rows
  }

  get top(): string | undefined {
    return [...this.all.keys()].at(-1)
  }

  isOpen(screen: string): boolean {
    return this.table.has(screen)
  }

  /** One that is open already comes to the top. */
  open(screen: string, { pause, closable }: Terms): void {
    const isNew = !this.isOpen(screen)
    this.table.delete(screen)
    this.table.set(screen, { pause, closable })
    if (isNew) this.sim.events.emit('screen.opened', { screen })
  }

  close(screen: string): void {
    this.dismissed.add(screen)
    if (!this.isOpen(screen)) return
    this.table.delete(screen)
    this.sim.events.emit('screen.closed', { screen })
  }
}
