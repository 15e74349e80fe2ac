import type { Random } from '../base/random'
import type { Vec3 } from '../base/vec3'
import type { Entity, Scope, Values } from '../expr/value'
import type { KitDeclaration } from '../kit/define-kit'
import type { Content, ContentOf, LinkedOf, Sited } from '../kit/field'
import type { Task } from '../kit/linked'
import type { GroundField } from '../surface/fields'
import type { SurfaceDraft } from '../surface/surface'
import type { Component } from './component'
import type { Command, InputFrame } from './input-frame'
import type { Pilot, Play, Subject, Watch } from './pilot'
import type { Sim } from './sim'
import type { Column } from './state/columns'
import type { Cell, Table } from './state/globals'

/** The part of a declaration under a key, or nothing if it has none. */
type In<Declaration, Key extends string> = Declaration extends { readonly [K in Key]: infer Part }
  ? Part
  : Record<never, never>

type Params<Declaration> = Sited<LinkedOf<In<Declaration, 'params'>>>

type Columns<Fs> = { readonly [Name in keyof Fs]: Column<Content<Fs[Name]>> }

/** A command is judged first and done after, so a refused one cannot have changed anything. */
export type Verdict = { readonly reason: string } | { readonly commit: () => void }

/** One row of a list on a Screen. */
export interface ListRow {
  readonly id: string
  readonly label: string
  readonly detail?: string
  /** Words at the end of the row, such as a price. */
  readonly note?: string
  readonly count?: number
  readonly icon?: string
  /** Sent when the row is chosen. The row is greyed, with the reason, if it would be refused. */
  readonly command?: Command
}

type Operands<Args> = {
  -readonly [I in keyof Args]: Args[I] extends readonly [string, infer F] ? Content<F> : never
}

type Results = Values & { cell: number | boolean | string }

type FunctionHandler<Declaration> = Declaration extends {
  readonly args: infer Args extends readonly unknown[]
  readonly returns: infer Type extends keyof Results
}
  ? Declaration extends { readonly draws: true }
    ? (random: Random, ...args: Operands<Args>) => Results[Type]
    : (...args: Operands<Args>) => Results[Type]
  : never

/** An argument that the form in use leaves out is undefined. */
type TourArguments<Args> = {
  readonly [Name in keyof Args]?: Args[Name] extends { type: 'subject' }
    ? string
    : Args[Name] extends { type: 'condition' }
      ? Watch
      : Content<Args[Name]>
}

/** The code behind each thing that a kit can declare. */
interface Declared<Kit> {
  systems: { [Id in keyof In<Kit, 'systems'>]: (frame: InputFrame) => void }
  /** Called once for each place where the action stands, and returns what performs it there. */
  actions: {
    [Id in keyof In<Kit, 'actions'>]: (
      params: Params<In<Kit, 'actions'>[Id]>,
    ) => (scope: Scope) => void
  }
  functions: { [Id in keyof In<Kit, 'functions'>]: FunctionHandler<In<Kit, 'functions'>[Id]> }
  gameMembers: { [Id in keyof In<Kit, 'gameMembers'>]: () => Content<In<Kit, 'gameMembers'>[Id]> }
  entityMembers: {
    [Id in keyof In<Kit, 'entityMembers'>]: (
      entity: Entity,
    ) => Content<In<Kit, 'entityMembers'>[Id]>
  }
  commands: {
    [Id in keyof In<Kit, 'commands'>]: (
      args: ContentOf<In<In<Kit, 'commands'>[Id], 'args'>>,
    ) => Verdict
  }
  tasks: { [Id in keyof In<Kit, 'tasks'>]: (params: Params<In<Kit, 'tasks'>[Id]>) => Task }
  /** What a pass draws on is for the kit that runs passes to say. */
  passes: {
    [Id in keyof In<Kit, 'passes'>]: (params: Params<In<Kit, 'passes'>[Id]>, draft: never) => void
  }
  lists: { [Id in keyof In<Kit, 'lists'>]: () => readonly ListRow[] }
  /** They may not change the state. */
  fields: {
    [Id in keyof In<Kit, 'fields'>]: () => GroundField & { type: In<In<Kit, 'fields'>[Id], 'type'> }
  }
  tourVerbs: {
    [Id in keyof In<Kit, 'tourVerbs'>]: (
      args: TourArguments<In<In<Kit, 'tourVerbs'>[Id], 'args'>>,
      pilot: Pilot,
    ) => Play
  }
  /** Of several with the name, the nearest to `from`. */
  subjects: { [Id in keyof In<Kit, 'subjects'>]: (name: string, from: Vec3) => Subject | undefined }
  bots: { [Id in keyof In<Kit, 'bots'>]: (pilot: Pilot) => Play }
}

type HandlerPart = keyof Declared<KitDeclaration>

/** What a save was made under, to tell what has changed since. */
export type Stamps = Readonly<Record<string, string>>

/** Moments that any kit may take part in. */
export interface Hooks {
  /** A new game, at tick 0, before the player is spawned. */
  readonly boot?: () => void
  /** Where the player starts, given the manifest's place. For the kit that has a world. */
  readonly startOf?: (place: string | undefined) => Vec3
  /** A new game, after the player is spawned and before `game.start`. */
  readonly populate?: () => void
  /** While this holds, as in a cutscene, only the commands of a frame reach the game. */
  readonly holdsInput?: () => boolean
  /** After the rules have handled all events. While any kit does something here, they go again. */
  readonly advance?: () => boolean
  /** The state was replaced, by a load or a snapshot: rebuild every cache of it. */
  readonly restored?: () => void
  /** Kept in a save, outside the state, and handed back to `loaded`. */
  readonly stamps?: () => Stamps
  /** After a load and `restored`: mend what no longer fits the content, and report it. */
  readonly loaded?: (stamps: Stamps, dropped: (what: string) => void) => void
  /** A hash of the generated world. For the kit that has one. */
  readonly digest?: () => string | null
  /** How dark it is where the player is, if that is out of reach of the sky. */
  readonly indoors?: () => number | undefined
  /** Says how this tick looks. It may not change the state. */
  readonly publish?: (surface: SurfaceDraft) => void
}

export type Handlers<Kit> = Pick<Declared<Kit>, keyof Kit & HandlerPart> & Hooks

export interface Provided<Api> {
  readonly handlers: Hooks & { readonly [Part in HandlerPart]?: Readonly<Record<string, unknown>> }
  readonly api: Api
}

/** A kit's own part of one simulation, typed by its declaration. */
export interface KitContext<Kit> {
  readonly sim: Sim
  readonly state: {
    readonly [Name in keyof In<Kit, 'state'>]: Cell<Content<In<Kit, 'state'>[Name]>>
  }
  readonly entityState: Columns<In<Kit, 'entityState'>>
  readonly tables: {
    readonly [Id in keyof In<Kit, 'tables'>]: Table<
      Extract<Content<In<In<Kit, 'tables'>[Id], 'key'>>, string | number>,
      ContentOf<In<In<Kit, 'tables'>[Id], 'row'>>
    >
  }
  readonly components: {
    readonly [Id in keyof In<Kit, 'components'>]: Component<
      Params<In<Kit, 'components'>[Id]>,
      Columns<In<In<Kit, 'components'>[Id], 'state'>>
    >
  }
  readonly emit: {
    readonly [Id in keyof In<Kit, 'events'>]: (
      fields: ContentOf<In<In<Kit, 'events'>[Id], 'fields'>>,
    ) => void
  }
  /** What a kit that this one requires offers to others. For any other kit there is `sim.api`. */
  use<Api>(this: void, other: KitSim<Api>): Api
  /** Ends the set-up. A handler that is missing, or was never declared, is a type error. */
  provide(this: void, handlers: Handlers<Kit>): Provided<undefined>
  provide<Api>(this: void, handlers: Handlers<Kit>, api: Api): Provided<Api>
}

export interface KitSim<Api = unknown> {
  readonly kit: KitDeclaration
  readonly setUp: (context: never) => Provided<Api>
}

/**
 * Gives a kit its behaviour. `setUp` runs once for each simulation, before there is any state: it
 * may link documents, and may not yet read an Expr, a cell or an entity.
 */
export const implement = <Kit extends KitDeclaration, Api>(
  kit: Kit,
  setUp: (context: KitContext<Kit>) => Provided<Api>,
): KitSim<Api> => ({ kit, setUp })
