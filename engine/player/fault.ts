import type { Complaint, Site } from '../base/diagnostic'
import { Failure, Halt, messageOf } from '../base/failure'

/** Why a game cannot go on. A Halt has a site. */
export type Fault = Complaint & { readonly site?: Site }

/** Words for whatever was thrown. A fault of the engine's own goes to the console as well. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Halt || error instanceof Failure) return error
  reportError(error)
  return {
    code: 'session.fault',
    message: messageOf(error),
    hint: 'This is a fault in Gamewright, and not in the game. Start the game again to go on.',
  }
}
