import type { Bundle } from '#engine/pack/bundle'
import type { Plan } from '#engine/run/plan'
import { play } from '#engine/run/playthrough'
import { loadGame } from '#engine/sim/game'
import { kits } from '#kits/index'
import { kitSims } from '#kits/sims'

export interface Trial {
  readonly name: string
  readonly bundle: Bundle
  readonly plan: Plan
}

/** What every engine must agree on: the world, and the state at each 60th tick and at the last. */
export function hashesOf({ name, bundle, plan }: Trial): string[] {
  const game = loadGame(bundle, { kits, sims: kitSims })
  const { run, worldDigest, ticks, stateHash, problems } = play(game, plan, 'hashes')
  return [
    ...problems.filter(({ code }) => code === 'run.fault').map(({ message }) => message),
    `world ${worldDigest}`,
    ...run.checkpoints.map(({ tick, hash }) => `tick ${tick} ${hash}`),
    `end ${ticks} ${stateHash}`,
  ].map((line) => `${name}: ${line}`)
}
