import type { Problem, Site } from '../base/diagnostic'
import type { DocumentKind, DocumentOf } from '../kit/define-document'
import type { KitDeclaration } from '../kit/define-kit'
import type { Environments } from '../kit/environments'
import type { Family } from '../kit/field-shape'
import type { Names } from '../kit/names'
import type { Ability } from '../kit/profiles'
import type { Bundle } from './bundle'
import type { Codes } from './catalogue'
import type { NameUse, Picked } from './check/gathered'

/** A game as a kit's checks see it: only the documents that have no error, with their defaults. */
export interface Content {
  readonly names: Names
  readonly environments: Environments
  /** In order of id. */
  all<Kind extends DocumentKind>(kind: Kind): DocumentOf<Kind>[]
  get<Kind extends DocumentKind>(kind: Kind, id: string | undefined): DocumentOf<Kind> | undefined
  /** Each place that picks an action, component, pass or task, in documents and sequences. */
  picks(family: Family, id: string): Picked[]
  /** Each reference to a name, in fields, Exprs and tours. A local space has its owner in front. */
  uses(space: string, name: string): readonly NameUse[]
  /** A file in `media/`, unless it could not be read. It is the same object until it changes. */
  medium(path: string): Uint8Array | undefined
  /** Whether it was written in the game itself, not in its template or a library pack. */
  isOwn(site: Site): boolean
}

/** A game with no error at all. */
export interface BakedContent extends Content {
  readonly bundle: Bundle
  /** Keeps slow work, such as making a world, for as long as its key stays the same. */
  remember<Value>(key: string, work: () => Value): Value
}

/** Any one of some items or archetypes, such as the tools that can do a piece of work. */
export interface AnyOf {
  readonly anyOf: readonly string[]
  /** In words that follow "needs", such as `a tool that can cut at hardness 2`. */
  readonly what: string
}

/** One way in which play brings things about. Things are the ids of Items and Archetypes. */
export interface Way {
  readonly site: Site
  /** In words that can start a sentence, such as `The recipe rcp.campfire`. */
  readonly what: string
  /** All of these: ingredients, a tool, a station, the creature that drops it. */
  readonly needs: readonly (string | AnyOf)[]
  /** Empty where things are only used up. */
  readonly gives: readonly string[]
}

/** A place that asks the renderer to draw something. */
export interface Need {
  readonly site: Site
  readonly ability: Ability
  /** Whether the game can be played without it. If so, a gap is a warning and not an error. */
  readonly hasOtherLook?: boolean
}

/** What a kit checks beyond the shapes of its fields. It runs for games that have the kit. */
export interface KitChecks {
  readonly kit: KitDeclaration
  /** Every code that the kit reports, here or in play. */
  readonly codes?: Codes
  /** What would stop the game from working. It runs at every keystroke, so it must be quick. */
  readonly L0?: (content: Content) => Iterable<Problem>
  /** What works and cannot be meant. */
  readonly L1?: (content: BakedContent) => Iterable<Problem>
  /** What yields and needs each item. The engine works out what can be obtained. */
  readonly ways?: (content: Content) => Iterable<Way>
  /** What must be drawn. The engine reports whatever the Style's profile cannot draw. */
  readonly needs?: (content: Content) => Iterable<Need>
}

export const defineChecks = (checks: KitChecks): KitChecks => checks

const problem =
  (severity: Problem['severity']) =>
  (site: Site, code: string, message: string, hint?: string): Problem => ({
    severity,
    site,
    code,
    message,
    hint,
  })

export const error = problem('error')
export const warning = problem('warning')
