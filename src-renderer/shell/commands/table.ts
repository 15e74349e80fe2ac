import { sortedBy } from '#engine/base/order'
import type { Command, Panel } from '../../feature'
import { showPanel } from '../../state/editors'
import { dockCommands } from '../dock/commands'
import { features, panels } from '../features'
import { showPalette } from './palette'
import { always } from '../../state/commands'

const showCommand = ({ id, title, keys }: Panel): Command => ({
  id: `view.${id}`,
  title: `Show ${title}`,
  menu: ['View', 1],
  keys,
  run: () => showPanel(id, { focus: true }),
})

/** Every command of the studio. */
export const commands: readonly Command[] = [
  {
    id: 'view.palette',
    title: 'Command Palette…',
    menu: ['View', 0],
    keys: 'Mod+Shift+P',
    enabled: always,
    run: () => showPalette(commands, '>'),
  },
  {
    id: 'view.quick_open',
    title: 'Go to File or Document…',
    menu: ['View', 0],
    keys: 'Mod+P',
    run: () => showPalette(commands, ''),
  },
  ...sortedBy(panels, ({ title }) => title).map(showCommand),
  ...dockCommands,
  ...features.flatMap((feature) => feature.commands ?? []),
]

// Of two commands with one id or one shortcut, the second could never be run.
const claims = commands.flatMap(({ id, keys, otherKeys }) => [id, keys, otherKeys]).filter(Boolean)
const clash = claims.find((claim, index) => claims.indexOf(claim) < index)
if (clash) throw new Error(`Two commands claim ${clash}.`)

export const commandById = (id: string): Command | undefined =>
  commands.find((command) => command.id === id)
