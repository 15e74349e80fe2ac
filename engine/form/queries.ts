// What the studio's forms and side panels may ask about a pack, and the answers, as plain data.

import type { Location, Severity } from '../base/diagnostic'
import type { Json } from '../base/json'
import type { Path } from '../pack/origin'

interface Cursor {
  readonly line: number
  readonly column: number
}

export interface Option {
  readonly id: string
  readonly description: string
}

export interface Slide {
  readonly min: number
  readonly max: number
  readonly step: number
}

/** `menu` is a key in the form's `menus`, which many fields share. */
export type Control =
  | {
      readonly is: 'typed'
      /** How what is typed becomes a value. An `expr` is text unless it is a number or a bool. */
      readonly as: 'text' | 'number' | 'expr' | 'scalar' | 'json'
      readonly menu?: string | undefined
      readonly slide?: Slide | undefined
      /** It defines a name that others use, so changing it is a rename. */
      readonly renames?: boolean
    }
  | { readonly is: 'bool' | 'color' }
  | { readonly is: 'choice'; readonly menu: string }
  /** With a menu, it is one of several forms, and `chosen` says which. */
  | {
      readonly is: 'group'
      readonly fields: readonly FormField[]
      readonly menu?: string | undefined
      readonly chosen?: string | undefined
    }
  /** With a menu, a new entry is chosen from that: a list's form, or a map's key. */
  | {
      readonly is: 'list' | 'map'
      readonly entries: readonly FormField[]
      /** How many more there are than a form can usefully show. */
      readonly unshown: number
      readonly noun: string
      readonly menu?: string | undefined
    }

export interface FormField {
  /** From the outermost value of the file. */
  readonly path: Path
  readonly label: string
  /** For a list's entry: a few of its values, to tell it from the others. */
  readonly summary?: string | undefined
  readonly description: string
  readonly unit?: string | undefined
  /** Where its value is written, unless it is left out. */
  readonly at?: Cursor | undefined
  /** That of a single value. A group, a list or a map has its own inside it. */
  readonly value?: Json | undefined
  readonly usual?: Json | undefined
  readonly isRequired: boolean
  readonly problems: readonly { readonly severity: Severity; readonly text: string }[]
  readonly control: Control
}

export interface Form {
  /** The documents of the file, one of which this is. */
  readonly documents: readonly { readonly label: string; readonly at: Cursor }[]
  readonly index: number
  readonly root: FormField
  readonly menus: Readonly<Record<string, readonly Option[]>>
}

/** One line of a resolved document: a value, or the heading of those below it. */
export interface ResolvedRow {
  readonly path: Path
  readonly label: string
  readonly value?: string | undefined
  readonly from: 'default' | 'template' | 'library' | 'game'
  /** The template's id, or the library's path. */
  readonly layer: string
  /** The Edit, or the archetype that it extends, in which the value is written. */
  readonly through?: string | undefined
  readonly location?: Location | undefined
  /** Whether an Edit of the game's own is the way to change it. */
  readonly takesEdit: boolean
}

export interface ResolvedDocument {
  readonly id: string
  readonly isOwn: boolean
  readonly rows: readonly ResolvedRow[]
  readonly unshown: number
}

/** How to get a place in the game's own files at which something can be changed. */
export interface Takeover {
  readonly file: string
  /** The file's text, if it is yet to be made. */
  readonly create?: string
  /** An entry to add to a list in the file. */
  readonly append?: { readonly to: Path; readonly value: Json }
  /** What to show, once it is there. */
  readonly show: Path
}

export interface SupplyRow {
  readonly what: string
  readonly detail: string
  readonly location: Location
}

export interface Supply {
  readonly yields: readonly SupplyRow[]
  readonly needs: readonly SupplyRow[]
  readonly mentions: readonly SupplyRow[]
}

type OrRefusal<Answer> = Answer | { readonly refusal: string }

export interface FormQueries {
  /** For the document at a cursor, or the last one before it. */
  form(file: string, at: Cursor): OrRefusal<Form>
  /** A sound value to put at a path, or to add to the list or map there. `choice` is from a menu. */
  freshValue(file: string, path: Path, choice?: string): Json | undefined
  resolved(id: string): ResolvedDocument | undefined
  override(id: string): OrRefusal<Takeover>
  /** `path` is in the resolved document. */
  editField(id: string, path: Path): OrRefusal<Takeover>
  /** For the field at a cursor in a template's or a library's file. */
  editFieldAt(file: string, at: Cursor): OrRefusal<Takeover>
  /** What yields, needs and mentions an item. */
  supply(item: string): Supply
}
