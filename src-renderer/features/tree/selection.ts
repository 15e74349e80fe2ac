import type { PackEntry } from '#main/services/contract'
import { create } from 'zustand'
import { usePack } from '../../state/pack'

interface TreeState {
  readonly selected: string | undefined
  /** The folders that have been opened or closed. The rest are open only in a small pack. */
  readonly opened: ReadonlyMap<string, boolean>
}

export const useTree = create<TreeState>(() => ({ selected: undefined, opened: new Map() }))

const SMALL_PACK_ENTRIES = 24

export const isOpen = (folder: string, { opened } = useTree.getState()): boolean =>
  opened.get(folder) ?? usePack.getState().entries.length <= SMALL_PACK_ENTRIES

export function setOpen(folders: readonly string[], open: boolean): void {
  const opened = new Map(useTree.getState().opened)
  for (const folder of folders) opened.set(folder, open)
  useTree.setState({ opened })
}

/** Selects a path and opens the folders that it is in. */
export function showInTree(path: string): void {
  const folders = [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index))
  setOpen(folders, true)
  useTree.setState({ selected: path })
}

export const selectedEntry = (): PackEntry | undefined =>
  usePack.getState().entries.find(({ path }) => path === useTree.getState().selected)
