import type { Command } from '../feature'
import { attempt } from './notices'
import { usePack } from './pack'
import { Signal } from './signal'

/** Emit it when a command's `enabled` or `checked` may have changed with a store of your own. */
export const commandsChanged = new Signal()

/** A field that holds typed text puts it in the pack now, so that Save, Play and the rest see it. */
export const commandComing = new Signal()

export const always = (): boolean => true

export const isEnabled = (command: Command): boolean =>
  command.enabled?.() ?? usePack.getState().pack !== undefined

export function runCommand(command: Command): void {
  commandComing.emit()
  if (isEnabled(command)) attempt(command.run)
}
