import type { Json } from '#engine/base/json'
import { create } from 'zustand'
import { host } from '../host'
import { attempt } from './notices'

/** What the studio remembers between launches. It is loaded before anything is drawn. */
export const useSettings = create<Readonly<Record<string, Json>>>(() => ({}))

export async function loadSettings(): Promise<void> {
  useSettings.setState(await host.settings.all())
}

export function remember(key: string, value: Json): void {
  useSettings.setState({ [key]: value })
  attempt(() => host.settings.set(key, value))
}
