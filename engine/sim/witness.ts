import type { Site } from '../base/diagnostic'
import type { Entity, Scope, Value } from '../expr/value'
import type { GameEvent } from './events'
import type { Command } from './input-frame'

/** Something under way, inside which events are emitted and values change. Causes nest. */
export type Cause =
  | { readonly kind: 'boot' | 'input' | 'staging' }
  | { readonly kind: 'command'; readonly command: Command }
  | { readonly kind: 'system'; readonly id: string }
  /** Rules and kits are answering an event. */
  | { readonly kind: 'event'; readonly event: GameEvent }
  /** Its condition has just held in this scope, which is reused once the call returns. */
  | { readonly kind: 'rule'; readonly site: Site; readonly scope: Scope }
  | {
      readonly kind: 'transition'
      readonly site: Site
      readonly scope: Scope
      /** For one with `on`, the event that it heard, and the tick of that. */
      readonly heard?: { readonly id: string; readonly tick: number } | undefined
    }
  | { readonly kind: 'action'; readonly site: Site; readonly scope: Scope }
  /** A run goes on. The cause of the run itself is what was under way at `started`. */
  | { readonly kind: 'sequence'; readonly site: Site; readonly run: number }

/** A stat or a held item of an entity, or without an entity a variable. */
export interface Write {
  readonly entity?: Entity
  readonly name: string
  readonly from: Value
  readonly to: Value
}

/** Follows a simulation to say why things happen. With none attached, none of this is worked out. */
export interface Witness {
  enter(cause: Cause): void
  leave(): void
  emitted(event: GameEvent): void
  wrote(write: Write): void
  started(run: number): void
  /** A rule saw the event that is being answered, and did not fire. */
  passed(rule: Site, scope: Scope, because: 'tag' | 'once' | 'cooldown' | 'where'): void
}
