import type { Game } from '../sim/game'
import { Sim } from '../sim/sim'
import type { Save } from '../sim/state/save'
import type { Kept } from '../sim/variables'

/** A simulation of `game` in the state of a save, and what of the save no longer fitted. */
export function loaded(
  game: Game,
  save: Save,
  kept?: Kept,
): { sim: Sim; dropped: readonly string[] } {
  const sim = new Sim(game, save.seed)
  return { sim, dropped: sim.load(save, kept) }
}
