// What an editor may ask about a pack, and the answers, all as plain data. A path is relative to
// the pack. Lines and columns count from 1, in UTF-16 units, in the text without its BOM.

import type { NameRef } from '../expr/environment'
import type { ValueType } from '../expr/value'
import type { FormQueries } from '../form/queries'

export interface Position {
  readonly line: number
  readonly column: number
}

/** The end is exclusive. */
export interface Range extends Position {
  readonly endLine: number
  readonly endColumn: number
}

export interface FileRange extends Range {
  readonly file: string
}

export interface RangeEdit extends Range {
  readonly content: string
}

export interface FileEdits {
  readonly path: string
  readonly edits: readonly RangeEdit[]
}

export interface Completion {
  readonly label: string
  readonly kind: 'key' | 'value' | 'name' | 'member' | 'function' | 'keyword' | 'snippet' | 'color'
  /** A few words beside the label, such as a type. */
  readonly detail?: string | undefined
  /** Plain text, which may be an author's. Only `code` in backticks is set apart. */
  readonly documentation?: string | undefined
  /** In snippet syntax, with `${1:placeholders}`. It replaces `range`, which holds the cursor. */
  readonly snippet: string
  readonly range: Range
  /** Made with it, as a comma after the entry before is. */
  readonly also?: RangeEdit
  /** What the typed text is matched against, if not the label. */
  readonly filter?: string | undefined
  /** Whether there is more to choose once it is in, as after a key or `var.`. */
  readonly leadsOn?: boolean | undefined
}

export interface SignatureHelp {
  readonly signatures: readonly {
    readonly label: string
    readonly documentation: string
    /** Each parameter's offsets in the label. */
    readonly parameters: readonly (readonly [start: number, end: number])[]
  }[]
  readonly activeParameter: number
}

/** An Expr whose value at the playhead is worth showing. */
export interface Watch {
  readonly src: string
  readonly type: ValueType
  /** Set if it reads `self`: the ids of the archetypes whose entities may be that. */
  readonly selves?: readonly string[] | undefined
}

export interface Hover {
  readonly range: Range
  /** Such as `speedMps: number Expr`. */
  readonly title: string
  /** Plain text, as in a Completion. */
  readonly documentation: string
  /** Such as `['Unit', 'metres a second']`. */
  readonly facts: readonly (readonly [name: string, value: string])[]
  readonly watch?: Watch | undefined
}

/** A place, with the text around it on its line. */
export interface Match extends FileRange {
  readonly before: string
  readonly text: string
  readonly after: string
}

/** Why something cannot be done, in words for the author. */
export interface Refusal {
  readonly refusal: string
}

export interface Fix {
  readonly title: string
  readonly changes: readonly FileEdits[]
  /** Whether it adds something that the author will want to fill in. */
  readonly isWorthShowing?: boolean
  /** A file to make. Its path is free. */
  readonly create?: { readonly path: string; readonly text: string }
}

export const HIGHLIGHTS = [
  'keyword',
  'operator',
  'number',
  'string',
  'root',
  'member',
  'function',
  'name',
] as const

/** Colouring that only the declarations can tell, such as of an Expr in a string. On one line. */
export interface Highlight extends Position {
  readonly length: number
  readonly as: (typeof HIGHLIGHTS)[number]
}

export interface Swatch {
  readonly range: Range
  /** `#rrggbb`. */
  readonly color: string
}

export interface OutlineEntry {
  readonly name: string
  readonly detail: string
  readonly range: Range
  readonly children: readonly OutlineEntry[]
}

export interface Search {
  readonly text: string
  readonly matchCase?: boolean
  readonly wholeWord?: boolean
}

export interface Found {
  readonly matches: readonly Match[]
  /** Whether there were more than it gives. */
  readonly isCut: boolean
}

/** Each works on any text, however broken, and gives nothing where it has nothing to say. */
export interface LanguageQueries extends FormQueries {
  completions(path: string, at: Position): readonly Completion[]
  signatureHelp(path: string, at: Position): SignatureHelp | undefined
  hover(path: string, at: Position): Hover | undefined
  /** The topmost layer's first. */
  definitions(path: string, at: Position): readonly FileRange[]
  /** What the name at a position means. It is several things only where it is ambiguous. */
  namesAt(path: string, at: Position): readonly NameRef[]
  /** Every mention of these names, their definitions included. */
  references(names: readonly NameRef[]): readonly Match[]
  renameTarget(path: string, at: Position): { range: Range; name: string } | Refusal
  rename(path: string, at: Position, to: string): { changes: readonly FileEdits[] } | Refusal
  /** For the problems that touch a range. */
  fixes(path: string, range: Range): readonly Fix[]
  /** In order, and never overlapping. Given a range, it may leave out those outside it. */
  highlights(path: string, range?: Range): readonly Highlight[]
  swatches(path: string): readonly Swatch[]
  outline(path: string): readonly OutlineEntry[]
  format(path: string): readonly RangeEdit[]
  search(search: Search): Found
  documentAt(path: string, at: Position): { id: string; kind: string } | undefined
  /** The text of a file that the build read. It is how a template's `tpl.…:` files are seen. */
  textOf(path: string): string | undefined
}
