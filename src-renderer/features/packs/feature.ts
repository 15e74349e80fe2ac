import { defineFeature } from '../../feature'
import { host } from '../../host'
import { always } from '../../state/commands'
import { enterPack } from '../../state/pack-life'
import { showNewPack } from './new-pack'
import { showOpenPack } from './open-pack'

async function closePack(): Promise<void> {
  await host.packs.close()
  await enterPack(undefined)
}

export default defineFeature({
  commands: [
    {
      id: 'pack.new',
      title: 'New Pack…',
      menu: ['File', 0],
      keys: 'Mod+Alt+P',
      enabled: always,
      run: () => showNewPack(),
    },
    {
      id: 'pack.open',
      title: 'Open Pack…',
      menu: ['File', 0],
      keys: 'Mod+O',
      enabled: always,
      run: showOpenPack,
    },
    { id: 'pack.close', title: 'Close Pack', menu: ['File', 8], run: closePack },
  ],
})
