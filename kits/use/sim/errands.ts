import { Failure } from '#engine/base/failure'
import type { Command } from '#engine/sim/input-frame'
import type { Pilot, Play } from '#engine/sim/pilot'
import type { Sim } from '#engine/sim/sim'
import type { Jobs } from './jobs'

/** For a tour verb: sends a command, sees out any job that it begins, and fails unless it is done. */
export function* seeThrough(sim: Sim, jobs: Jobs, pilot: Pilot, command: Command): Play {
  yield { commands: [command] }
  const receipt = pilot.receipts.at(-1) ?? { ok: false, reason: 'They do not have control.' }
  if (!receipt.ok) throw refusal(receipt.reason)
  while (jobs.isBusy(sim.player)) {
    const { tick } = sim
    yield {}
    if (sim.tick === tick) throw refusal('The game has stopped.')
  }
  for (const { id, fields } of sim.events.emitted) {
    if (id === 'use.broke_off') throw refusal('They were interrupted.')
    if (id === 'command.refused' && typeof fields.reason === 'string') throw refusal(fields.reason)
  }
}

export const refusal = (reason: string): Failure =>
  new Failure('use.refused', `The player could not do it: ${reason}`)
