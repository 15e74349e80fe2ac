import { join } from 'node:path'
import type { Json } from '#engine/base/json'
import { onDisk } from '../files/disk-failure'
import type { SettingService } from './contract'
import type { Home } from './home'
import { readStored, updateStored } from './stored'

type Settings = Readonly<Record<string, Json>>

export function createSettingService(home: Home): SettingService {
  const file = join(home.data, 'settings.json')
  return {
    all: async () => (await readStored<Settings>(file)) ?? {},
    set: (key, value) =>
      onDisk('keep the settings', () =>
        updateStored<Settings>(file, (settings) => ({ ...settings, [key]: value })),
      ),
  }
}
