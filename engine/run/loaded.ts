import type { Game } from '../sim/game'
import { Sim } from '../sim/sim'
import type { Save } from '../sim/state/save'

/** A simulation of `game` in the state of a save, and what of the save no longer fitted. */
export function loaded(game: Game, save: Save): { sim: Sim; dropped: readonly string[] } {
  const sim = new Sim(game, save.seed)
  return { sim, dropped: sim.load(save) }
}
