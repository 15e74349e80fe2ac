import { Failure } from '../base/failure'

/**
 * What a name stands for. Baking checks the names in documents, but a replay or a watch can outlive
 * an edit, so a missing one is the author's to hear of and no fault of the engine.
 */
export function known<T>(found: T | undefined, what: string): T {
  if (found !== undefined) return found
  throw new Failure('sim.unknown_name', `This game has no ${what}.`)
}
