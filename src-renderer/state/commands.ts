import type { Command } from '../feature'
import { attempt } from './notices'
import { usePack } from './pack'
import { Signal } from './signal'

/** Emit it when a command's `enabled` or `checked` may have changed with a store of your own. */
export const commandsChanged = new Signal()

export const always = (): boolean => true

export const isEnabled = (command: Command): boolean =>
  command.enabled?.() ?? usePack.getState().pack !== undefined

export function runCommand(command: Command): void {
  if (isEnabled(command)) attempt(command.run)
}
