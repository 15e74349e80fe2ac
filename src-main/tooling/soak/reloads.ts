import type { Random } from '#engine/base/random'
import { loaded } from '#engine/run/loaded'
import type { Sim } from '#engine/sim/sim'
import { readSave } from '#engine/sim/state/save'
import type { Invariant } from './invariant'

const LONGEST_TWIN_TICKS = 300
const LONGEST_GAP_TICKS = 1500
const COMPARED_EVERY_TICKS = 60

/**
 * At random ticks a twin is loaded from a save that has been through JSON, and then takes the same
 * frames to the same hashes. Nobody looks at the twin, so this also shows that looking does nothing.
 */
export function reloadsGoOnAlike(sim: Sim, random: Random, onReload: () => void): Invariant {
  let twin: Sim | undefined
  let savedAt = 0
  let ticksLeft = random.below(LONGEST_GAP_TICKS)

  function compare(): void {
    if (!twin || twin.hash() === sim.hash()) return
    throw new Error(`Saved and loaded at tick ${savedAt}, the game has another state by now.`)
  }

  function reload(): void {
    const save = readSave(JSON.parse(JSON.stringify(sim.save())))
    const { sim: fresh, dropped } = loaded(sim.game, save)
    if (dropped.length > 0) throw new Error(`Its own save dropped ${dropped.join(', ')}.`)
    twin = fresh
    savedAt = sim.tick
    onReload()
    compare()
  }

  return {
    check(frame) {
      // Staging has changed the one and not the other.
      if (!frame) return void (twin = undefined)
      twin?.step(frame)
      if (--ticksLeft % COMPARED_EVERY_TICKS === 0) compare()
      if (ticksLeft > 0) return
      ticksLeft = 1 + random.below(twin ? LONGEST_GAP_TICKS : LONGEST_TWIN_TICKS)
      if (twin) twin = undefined
      else reload()
    },
  }
}
