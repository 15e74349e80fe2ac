import type { Complaint, Site } from './diagnostic'

/**
 * Something that an author's content asked for cannot be done now: a missing entity, too few items.
 * Whoever runs the condition, action or tour command catches it, and the game goes on.
 */
export class Failure extends Error implements Complaint {
  constructor(
    readonly code: string,
    message: string,
    readonly hint?: string,
  ) {
    super(message)
  }
}

/** The run cannot go on: it passed a limit, or its world cannot be made. */
export class Halt extends Error implements Complaint {
  constructor(
    readonly code: string,
    message: string,
    readonly site: Site,
    readonly hint?: string,
  ) {
    super(message)
  }
}

/** The words of whatever was thrown. */
export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown)
