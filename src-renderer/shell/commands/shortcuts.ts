import { runCommand } from '../../state/commands'
import { useDialogs } from '../../state/dialogs'
import { isShortcut } from '../../ui/keys'
import { commands } from './table'

/** Text fields with an undo of their own. The code editor's is the workspace's. */
const PLAIN_FIELD =
  ':is(input:not([type=range], [type=checkbox]), textarea:not(.inputarea)):not([data-edits-pack] *)'

const FIELD_COMMANDS = ['edit.undo', 'edit.redo']

/** Runs commands by their keys, before the editor or the game can see those keys. */
export function listenForKeys(): void {
  function onKeyDown(event: KeyboardEvent) {
    const command = commands.find(({ keys, otherKeys }) =>
      [keys, otherKeys].some((each) => each !== undefined && isShortcut(event, each)),
    )
    if (!command || event.isComposing) return
    const inField = event.target instanceof Element && event.target.matches(PLAIN_FIELD)
    if (inField && FIELD_COMMANDS.includes(command.id)) return
    event.preventDefault()
    event.stopPropagation()
    if (useDialogs.getState().dialogs.length === 0) runCommand(command)
  }
  addEventListener('keydown', onKeyDown, { capture: true })
}
