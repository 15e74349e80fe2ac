import type { Bundle } from '#engine/pack/bundle'
import { loadGame, type Game } from '#engine/sim/game'
import { kits } from '#kits/index'
import { kitSims } from '#kits/sims'

/** Enough for the games before and after an edit, and for a knob's. */
const MOST_KEPT = 4

const recent = new Map<string, Game>()

/** A bundle with every kit that this build has. The last few are kept, with their worlds. */
export function gameOf(bundle: Bundle): Game {
  const game = recent.get(bundle.hash) ?? loadGame(bundle, { kits, sims: kitSims })
  recent.delete(bundle.hash)
  recent.set(bundle.hash, game)
  for (const hash of recent.keys()) if (recent.size > MOST_KEPT) recent.delete(hash)
  return game
}
