import { sortedBy } from '#engine/base/order'
import type { Menu, MenuEntry, WindowService } from '#main/services/contract'
import { MENUS, type Command, type MenuName } from '../../feature'
import { host } from '../../host'
import { isEnabled, runCommand } from '../../state/commands'
import { useDialogs } from '../../state/dialogs'
import { attempt } from '../../state/notices'
import { onAvailability } from './availability'
import { commandById, commands } from './table'

/** A menu's commands, in the groups that lines set apart. */
export function groupsOf(name: MenuName): Command[][] {
  const inMenu = commands.filter(({ menu }) => menu?.[0] === name)
  const numbers = sortedBy(new Set(inMenu.map(({ menu }) => menu?.[1] ?? 0)), (group) => group)
  return numbers.map((group) => inMenu.filter(({ menu }) => menu?.[1] === group))
}

const nativeEntry = (command: Command): MenuEntry => ({
  type: 'command',
  id: command.id,
  label: command.title,
  accelerator: command.keys?.replace('Mod', 'CmdOrCtrl'),
  enabled: isEnabled(command),
  checked: command.checked?.(),
})

const nativeMenu = (label: MenuName): Menu => ({
  label,
  entries: groupsOf(label)
    .flatMap((group): MenuEntry[] => [{ type: 'separator' }, ...group.map(nativeEntry)])
    .slice(1),
})

/** Keeps the desktop's own menu bar in step with the command table. */
export function serveNativeMenus(window: WindowService): void {
  let sent = ''
  function send() {
    const menus = MENUS.map(nativeMenu)
    const text = JSON.stringify(menus)
    if (text !== sent) attempt(() => window.setMenus(menus))
    sent = text
  }
  onAvailability(send)
  host.on('menu', (id) => {
    const command = commandById(id)
    if (command && useDialogs.getState().dialogs.length === 0) runCommand(command)
  })
  send()
}
