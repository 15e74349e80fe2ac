import type { Location } from '#engine/base/diagnostic'
import { create } from 'zustand'
import { Signal } from './signal'

export interface Cursor {
  readonly path: string
  readonly line: number
  readonly column: number
}

interface Reveal {
  readonly path: string
  /** Left out, the file opens where it was left. */
  readonly location?: Location | undefined
  /** Whether the editor takes the keyboard. */
  readonly focus: boolean
}

interface Editors {
  /** The file whose tab was last in front. */
  readonly active?: string | undefined
  /** The file editor keeps this up to date. */
  readonly cursor?: Cursor | undefined
  /** Asked for and not yet shown. The file's editor shows it, now or once mounted, and clears it. */
  readonly pending?: Reveal | undefined
}

export const useEditors = create<Editors>(() => ({}))

/** The dock listens to these. */
export const fileRequested = new Signal<string>()
export const panelRequested = new Signal<{ id: string; focus: boolean }>()

export function openFile(path: string, { focus = true } = {}): void {
  useEditors.setState({ pending: { path, focus } })
  fileRequested.emit(path)
}

/** Opens a file's tab and selects a place in it. */
export function reveal(location: Location, { focus = true } = {}): void {
  useEditors.setState({ pending: { path: location.file, location, focus } })
  fileRequested.emit(location.file)
}

/** Brings a panel to the front, opening it again if it was closed. */
export const showPanel = (id: string, { focus = false } = {}): void =>
  panelRequested.emit({ id, focus })
