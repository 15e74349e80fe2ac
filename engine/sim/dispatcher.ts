import { isObject } from '../base/json'
import type { Command, Receipt } from './input-frame'
import type { Verdict } from './kit-sim'
import type { Sim } from './sim'
import { salvage } from './state/salvage'

const ACCEPTED: Receipt = { ok: true }

function verdictOn({ game, handlers }: Sim, command: Command): Verdict {
  const declared = game.vocabulary.commands.get(command.command)
  if (!declared) return { reason: `This game has no command "${command.command}".` }
  const shape = { type: 'object', description: '', fields: declared.args ?? {} } as const
  const args = salvage(shape, command, { names: game.names, dropped: () => {} })
  const namesNothing = Object.entries(shape.fields).some(
    ([name, { type }]) => type === 'ref' && command[name] === '',
  )
  if (isObject(args) && !namesNothing) return handlers.get('commands', command.command)(args)
  return { reason: `The command "${command.command}" was not given what it needs.` }
}

/** What the answer to a command would be now. Nothing changes. */
export function judge(sim: Sim, command: Command): Receipt {
  const verdict = verdictOn(sim, command)
  return 'reason' in verdict ? { ok: false, reason: verdict.reason } : ACCEPTED
}

/** The one door for commands: each is worked out afresh from its ids, and done whole or not at all. */
export function dispatch(sim: Sim, command: Command): Receipt {
  const verdict = verdictOn(sim, command)
  sim.witness?.enter({ kind: 'command', command })
  if ('reason' in verdict) sim.refuse(command.command, verdict.reason)
  else verdict.commit()
  sim.witness?.leave()
  return 'reason' in verdict ? { ok: false, reason: verdict.reason } : ACCEPTED
}
