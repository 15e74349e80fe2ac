import type { Game } from '../sim/game'
import { Sim } from '../sim/sim'
import type { Save } from './run'

// What recording and scrubbing both do to a simulation, so that they cannot come to differ.

export function booted(game: Game, seed: number): Sim {
  const sim = new Sim(game, seed)
  sim.boot()
  return sim
}

/** A simulation of `game` in the state of a save, and what of the save no longer fitted. */
export function loaded(game: Game, save: Save): { sim: Sim; dropped: readonly string[] } {
  const sim = new Sim(game, save.seed)
  return { sim, dropped: sim.load(save) }
}
