export type Severity = 'error' | 'warning'

/** What is wrong and how to mend it, before anyone knows where. */
export interface Complaint {
  /** Such as `name.unknown`. Each has an entry in the catalogue of `engine/pack/codes`. */
  readonly code: string
  readonly message: string
  readonly hint?: string | undefined
}

/** A place in a pack. `file` is relative to the pack, with `/`; lines and columns count from 1. */
export interface Location {
  readonly file: string
  readonly line: number
  readonly column: number
  /** Where the offending text ends, exclusive, when that is known. */
  readonly endLine?: number
  readonly endColumn?: number
}

export interface Diagnostic extends Complaint, Location {
  readonly severity: Severity
}

/**
 * A place in resolved content: a document's id, `#`, and a keyed path, as in
 * `rules.day#rules/dawn/do/0/value`. Entries of a list that has no key go by position. A sequence
 * is `sequence:NAME#steps/0`. Sites outlive reformatting; a source map turns them into locations.
 */
export type Site = string

export const siteIn = (site: Site, step: string | number): Site =>
  site.endsWith('#') ? `${site}${step}` : `${site}/${step}`

/** A diagnostic that knows its site, and not yet its line. */
export interface Problem extends Complaint {
  readonly severity: Severity
  readonly site: Site
  /** The characters that are meant, if the site holds a string and it is not all of it. */
  readonly span?: { readonly start: number; readonly end: number }
  /** Whether it is the key of the site's field that is meant, and not its value. */
  readonly atKey?: boolean
}

export const hasErrors = (found: readonly { severity: Severity }[]): boolean =>
  found.some(({ severity }) => severity === 'error')
