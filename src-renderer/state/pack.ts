import type { OpenPack, PackEntry } from '#main/services/contract'
import { create } from 'zustand'
import { host } from '../host'

interface PackState {
  readonly pack: OpenPack | undefined
  /** Goes up each time that a pack is opened or closed. */
  readonly opening: number
  /** Its files and folders, sorted by path. */
  readonly entries: readonly PackEntry[]
}

export const usePack = create<PackState>(() => ({ pack: undefined, opening: 0, entries: [] }))

export async function listFiles(): Promise<void> {
  const { pack } = usePack.getState()
  if (!pack) return
  const entries = await host.files.list()
  if (usePack.getState().pack === pack) usePack.setState({ entries })
}

export const filesIn = (entries: readonly PackEntry[]): string[] =>
  entries.filter(({ type }) => type === 'file').map(({ path }) => path)

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/** Empty for what is at the top of the pack. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(`${folder}/`)
