import type { ValueType } from '../expr/value'
import type { DocumentKind } from './define-document'
import type { FieldShape, Fields } from './field-shape'

/** Systems run phase by phase. Within one, `after`, `provides` and `consumes` order them. */
export const PHASES = ['input', 'think', 'move', 'act', 'sense', 'late'] as const

type Each<Declaration> = { readonly [id: string]: Declaration & { readonly description: string } }

export interface SystemDeclaration {
  readonly phase: (typeof PHASES)[number]
  /** Systems to follow, if the game has them. */
  readonly after?: readonly string[]
  /** A system that consumes something runs after every system that provides it. */
  readonly provides?: readonly string[]
  readonly consumes?: readonly string[]
}

export interface FunctionDeclaration {
  /** Names with their fields. A `ref` argument takes a string, and a literal there is checked. */
  readonly args: readonly (readonly [name: string, field: FieldShape])[]
  /** A `cell` has the type of the column that the last argument names, in the first's Table. */
  readonly returns: ValueType | 'cell'
  /** For a string that it returns: the space that this is a name in, and what else it may be. */
  readonly space?: string
  readonly or?: readonly string[]
  /** It is handed the caller's random stream before its arguments. */
  readonly draws?: true
}

/** A word of a tour command. */
export type TourArgument =
  | FieldShape
  /** An entity's id, an archetype's id or `SUBJECT:NAME`. */
  | { readonly type: 'subject'; readonly description: string }
  /** A named condition, `event:ID`, or an Expr in parentheses. */
  | { readonly type: 'condition'; readonly description: string }

export interface TourVerbDeclaration {
  /** The ways to write what follows the verb, as in `near {what} {withinM}`. */
  readonly forms: readonly string[]
  readonly args?: { readonly [name: string]: TourArgument }
  /** It goes on behind the screens and the cutscenes that the game brings up, and needs no control. */
  readonly seesScreensOut?: true
}

/** All that a kit adds to Gamewright, as data. Every id is unique across the kits of a game. */
export interface KitDeclaration {
  readonly id: `kit.${string}`
  readonly name: string
  readonly version: string
  readonly description: string
  readonly requires?: readonly KitDeclaration[]
  readonly documents?: readonly DocumentKind[]

  /** What an archetype may have. An Expr reads scalar state as `self.COMPONENT.FIELD`. */
  readonly components?: Each<{ readonly params?: Fields; readonly state?: Fields }>
  /** State of the whole game: one value each. */
  readonly state?: Fields
  /** State that every entity has, whatever its components. */
  readonly entityState?: Fields
  /** State that grows and shrinks: rows by key. */
  readonly tables?: Each<{ readonly key: FieldShape; readonly row: Fields }>
  readonly systems?: Each<SystemDeclaration>

  readonly actions?: Each<{ readonly params?: Fields }>
  readonly events?: Each<{ readonly fields?: Fields }>
  readonly functions?: Each<FunctionDeclaration>
  /** Further members of `game` and of every entity, worked out when read. */
  readonly gameMembers?: Fields
  readonly entityMembers?: Fields
  /** What a player may ask for in an input frame. Arguments are ids and other scalars. */
  readonly commands?: Each<{ readonly args?: Fields }>
  /** `by` is who can do it: a body under a state machine, a Bot, or both. Left out, a body. */
  readonly tasks?: Each<{ readonly params?: Fields; readonly by?: readonly ('body' | 'bot')[] }>
  readonly passes?: Each<{ readonly params?: Fields }>
  /** Pure recipes for a document of the kind `makes`. The version goes up when the output changes. */
  readonly builders?: Each<{
    readonly makes: string
    readonly version: number
    readonly params: Fields
  }>
  /** Rows that a Screen's list can show. */
  readonly lists?: Each<object>

  /** What can be said of each point of the ground. One is worked out only when it is asked for. */
  readonly fields?: Each<{
    readonly name: string
    readonly type: 'scalar' | 'vector'
    readonly unit?: string
  }>

  readonly tourVerbs?: Each<TourVerbDeclaration>
  /** `ID:NAME` in a tour: the event happened with NAME in that field. Without a field, just `ID`. */
  readonly conditions?: Each<{ readonly event: string; readonly field?: string }>
  /** `ID:NAME` as a thing to go to or point at, where NAME is in `space`. */
  readonly subjects?: Each<{ readonly space: string }>
  readonly bots?: Each<object>
}

export const defineKit = <const Kit extends KitDeclaration>(kit: Kit): Kit => kit
