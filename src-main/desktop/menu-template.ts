import type { MenuItemConstructorOptions as Item } from 'electron'
import type { Menu, MenuEntry } from '../services/contract'

const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }))

/** What the system does by itself, by the menu that it joins. */
const builtIn = (isMac: boolean): Readonly<Record<string, Item[]>> => ({
  File: roles(isMac ? 'close' : 'quit'),
  Edit: roles('cut', 'copy', 'paste', 'selectAll'),
  View: roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
})

/** In a label `&` marks an access key, and a pack's name may hold one. */
const literal = (label: string) => label.replaceAll('&', '&&')

/** The page's menus as Electron wants them. */
export function menuTemplate(
  menus: readonly Menu[],
  choose: (id: string) => void,
  isMac: boolean,
): Item[] {
  function itemOf(entry: MenuEntry): Item {
    if (entry.type === 'separator') return entry
    const label = literal(entry.label)
    if (entry.type === 'submenu') {
      return { label, enabled: entry.entries.length > 0, submenu: entry.entries.map(itemOf) }
    }
    return {
      id: entry.id,
      label,
      enabled: entry.enabled,
      click: () => choose(entry.id),
      ...(entry.checked !== undefined && { type: 'checkbox', checked: entry.checked }),
      ...(entry.accelerator && { accelerator: entry.accelerator, registerAccelerator: false }),
    }
  }

  const own = menus.map(({ label, entries }): Item => {
    const added = builtIn(isMac)[label]
    const submenu = entries.map(itemOf)
    if (added) submenu.push({ type: 'separator' }, ...added)
    return { label: isMac ? literal(label) : `&${literal(label)}`, submenu }
  })
  return isMac ? [...roles('appMenu'), ...own, ...roles('windowMenu')] : own
}
