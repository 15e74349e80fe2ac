import type { Operand } from './operand'
import type { Entity, Value, ValueType } from './value'

/** A name in one of the game's name spaces, such as the stat `health`. */
export interface NameRef {
  readonly space: string
  readonly name: string
}

/** What is known of a string that is a name. */
export interface Named {
  /** The space that it is a name in, as `self.arch` is an Archetype's id. */
  readonly space?: string | undefined
  /** What else it may be, as a ground may be `water`. */
  readonly or?: readonly string[] | undefined
}

/** What a root, or a member reached from one, is. */
export interface Member extends Named {
  /** A group, such as `var` or `self.brain_fsm`, has members and no value of its own. */
  readonly type: ValueType | Members
  readonly description: string
  /** The author's name that reading it uses. */
  readonly uses?: NameRef
}

export type Members = ReadonlyMap<string, Member>

export interface Signature extends Named {
  readonly description: string
  /**
   * A string literal given for an argument with a `space` must be a name in that space. A local
   * one, such as `.row`, is that of the document which the first argument names.
   */
  readonly args: readonly { name: string; type: ValueType; space?: string }[]
  readonly returns: ValueType | 'cell'
  /** Whether calling it moves a random stream. */
  readonly draws: boolean
}

/** An argument's space, given the literal that is the call's first argument, if that is one. */
export function spaceOfArgument(space: string | undefined, first: string | undefined) {
  if (!space?.startsWith('.')) return space
  return first === undefined ? undefined : first + space
}

/** All that an Expr may name at one place. */
export interface Environment {
  readonly roots: Members
  readonly entityMembers: Members
  readonly functions: ReadonlyMap<string, Signature>
  /** The type of each column of a Table, if there is one with this id. */
  readonly columnsOf?: (table: string) => ReadonlyMap<string, ValueType> | undefined
  /** The id of the event that the root `event` is. */
  readonly event?: string | undefined
  /** The space that its result is a name in. */
  readonly resultSpace?: string | undefined
  /** A place that only looks may not call a function that draws. */
  readonly looksOnly: boolean
}

/** Where a number lies, so that a closure can read it with no call between. */
export type Storage =
  | { readonly at: 'constant'; readonly value: Value }
  | { readonly at: 'cell'; readonly cell: { readonly value: Value } }
  | { readonly at: 'getter'; readonly get: () => Value }

export type EntityStorage =
  | { readonly at: 'column'; readonly column: { readonly data: Float64Array } }
  | { readonly at: 'getter'; readonly get: (entity: Entity) => Value }

/** What a running simulation gives the linker, for one Expr at one site. */
export interface Bindings {
  /** `player`, or a member of `var`, `tune` or `game`. The other roots are read from the Scope. */
  global(root: string, member?: string): Storage
  /** Whether a member of an entity is a component, whose state takes a second name to reach. */
  isComponent(name: string): boolean
  /** `['health']` or `['brain_fsm', 'state']`. The linker has ruled out NOBODY before it reads. */
  entityMember(path: readonly string[]): EntityStorage
  /** A call of a vocabulary function on operands that are already linked. */
  call(name: string, args: readonly Operand[]): Operand
  /** Reports a division by zero or a result that is not finite, which then counts as 0. */
  warn(code: string, message: string): void
}
