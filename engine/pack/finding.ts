import type { Complaint, Severity } from '../base/diagnostic'
import type { Span } from '../expr/problem'
import type { Path } from './origin'

/** The part of a value that is meant: its key, or some of its text. */
export interface Aim {
  readonly atKey?: boolean
  readonly span?: Span | undefined
}

/** What may keep a complaint from being shown, since it only follows from another. */
export interface Cascade {
  /** The name that is unknown. It may be defined by something that is broken itself. */
  readonly unknown?: string | undefined
  /** Of all complaints with one cause, only the first is shown. */
  readonly cause?: string | undefined
}

/** A complaint about a place inside some value, wherever that value was written. */
export interface Finding extends Complaint, Aim, Cascade {
  readonly path: Path
  /** An error, unless it says otherwise. */
  readonly severity?: Severity
}
