import type { LucideIcon } from 'lucide-react'
import type { Command } from '../feature'
import { runCommand } from '../state/commands'
import { IconButton } from './controls'
import { showKeys } from './keys'

/** Runs a row of the command table, and tells its shortcut. */
export function CommandButton(props: { command: Command; icon: LucideIcon; disabled?: boolean }) {
  const { command, ...rest } = props
  const label = command.title.replace('…', '')
  return (
    <IconButton
      label={label}
      title={command.keys ? `${label} (${showKeys(command.keys)})` : label}
      aria-pressed={command.checked?.()}
      onClick={() => runCommand(command)}
      {...rest}
    />
  )
}
