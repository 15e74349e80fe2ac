import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gamewright } from './command-line'

/** It is in every text of the game, and must stay text. */
export const NAME = '</script><b>&amp;'

const button = (type: string, text: string) => ({
  id: type,
  widget: { type: 'button', text, effect: { type } },
})
const label = (id: string, text: string) => ({ id, widget: { type: 'label', text } })

const onPress = (action: string, ...actions: object[]) => ({
  id: action,
  on: 'input.pressed',
  where: `event.action == '${action}'`,
  do: actions,
})

const DOCUMENTS = [
  {
    kind: 'InputMap',
    id: 'input.all',
    actions: [
      { id: 'use', description: 'Count', keys: ['KeyE'], pad: ['a'] },
      { id: 'talk', description: NAME, touch: NAME, keys: ['KeyT'], pad: ['x'] },
      { id: 'spin', touch: '', keys: ['KeyX'] },
      { id: 'move_right', keys: ['KeyD'] },
      { id: 'confirm', keys: ['Enter'], pad: ['a'] },
      { id: 'back', keys: ['Escape'], pad: ['b'] },
      { id: 'pause', keys: ['Escape'], pad: ['start'] },
    ],
  },
  {
    kind: 'Stats',
    id: 'stats.all',
    vars: [
      { id: 'uses', default: 0 },
      { id: 'best', default: 0, keep: true },
      { id: 'motto', default: NAME },
    ],
  },
  { kind: 'Item', id: 'item.odd', name: NAME, description: NAME },
  {
    kind: 'Archetype',
    id: 'arch.hero',
    name: NAME,
    holds: [{ item: 'item.odd' }],
    components: [{ component: 'move' }],
  },
  { kind: 'Biome', id: 'biome.flat', grounds: [{ id: 'grass' }], water: { level: 4 } },
  { kind: 'WorldGen', id: 'gen.flat', sizeTiles: [32, 32], biome: 'biome.flat' },
  {
    kind: 'RuleSet',
    id: 'rules.all',
    events: [{ id: 'again' }],
    rules: [
      onPress(
        'use',
        { action: 'add_var', var: 'uses', value: 1 },
        { action: 'set_var', var: 'best', value: 'max(var.best, var.uses)' },
      ),
      onPress(
        'talk',
        { action: 'show_message', text: NAME },
        { action: 'save_game', slot: 'camp' },
      ),
      onPress('spin', { action: 'emit', event: 'again' }),
      { id: 'again', on: 'again', do: [{ action: 'emit', event: 'again' }] },
    ],
  },
  { kind: 'Sound', id: 'snd.tick', builder: 'synth.sfx', params: { decaySec: 0.5 } },
  { kind: 'Soundscape', id: 'scape.all', menus: { choose: 'snd.tick' } },
  {
    kind: 'Screen',
    id: 'ui.title',
    widgets: [
      { id: 'name', widget: { type: 'label', style: 'title' } },
      button('start', 'Begin'),
      button('continue', 'Continue'),
    ],
  },
  {
    kind: 'Screen',
    id: 'ui.hud',
    widgets: [
      { id: 'use', widget: { type: 'hint', action: 'use', text: 'Used {var.uses}' } },
      label('motto', '{var.motto}'),
      { id: 'told', widget: { type: 'message', holdSec: 600 } },
    ],
  },
  {
    kind: 'Screen',
    id: 'ui.pause',
    frame: 'slate',
    heading: NAME,
    widgets: [
      button('close', 'Resume'),
      button('save', 'Save'),
      button('quit', 'Quit'),
      button('options', 'Settings'),
      { id: 'held', widget: { type: 'list', rows: 'carried' } },
    ],
  },
]

const MANIFEST = {
  kind: 'GameManifest',
  id: 'game.counting',
  name: NAME,
  template: { id: 'tpl.logic' },
  kits: ['kit.synth', 'kit.move', 'kit.inventory'],
  player: { arch: 'arch.hero' },
  flow: { title: 'ui.title', hud: 'ui.hud', pause: 'ui.pause' },
}

/**
 * Writes a game that counts presses to `folder/pack`, and exports it to `folder/web`. It has screens,
 * sound and a world but no Style, so its frames cost nothing to draw.
 */
export async function exportCountingGame(folder: string, manifest = {}, more: object[] = []) {
  const [pack, web] = [join(folder, 'pack'), join(folder, 'web')]
  await mkdir(pack, { recursive: true })
  await writeFile(join(pack, 'game.json'), JSON.stringify({ ...MANIFEST, ...manifest }))
  await writeFile(join(pack, 'all.json'), JSON.stringify([...DOCUMENTS, ...more]))
  await gamewright('export', pack, '--out', web)
  return { pack, web }
}
