import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'

/** Where a panel first docks. An author may move it anywhere after. */
export type Area = 'left' | 'right' | 'bottom-right' | 'bottom'

export interface Panel {
  readonly id: string
  readonly title: string
  readonly icon: LucideIcon
  readonly area: Area
  /** Its place among the tabs of its area. The lowest is shown at first. */
  readonly order: number
  readonly component: ComponentType
  /** Drawn on its tab, after the title: a count, say. */
  readonly badge?: ComponentType
  /** The shortcut of the View command that shows it. */
  readonly keys?: string
}

export const MENUS = ['File', 'Edit', 'View', 'Run'] as const
export type MenuName = (typeof MENUS)[number]

/** One row of the table that feeds the native menu, the page's menu, the palette and the keys. */
export interface Command {
  /** `feature.verb`, such as `file.save`. */
  readonly id: string
  /** In Title Case. It ends in `…` if it asks for more. */
  readonly title: string
  /** Groups are set apart by a line, lowest first. Left out, the command is in no menu. */
  readonly menu?: readonly [name: MenuName, group: number]
  /** Such as `Mod+Shift+P` or `F5`. `Mod` is Command on a Mac and Control elsewhere. */
  readonly keys?: string
  /** A second shortcut, which menus do not show. */
  readonly otherKeys?: string
  /** Whether it can be run now. Left out, it needs only an open pack. */
  readonly enabled?: () => boolean
  /** For a choice among several: whether it is the one in force. */
  readonly checked?: () => boolean
  /** Whatever it throws or rejects with is shown to the author. */
  readonly run: () => unknown
}

export interface DocumentPreviewProps {
  /** The id of the document under the cursor, which the last good build is known to hold. */
  readonly id: string
}

/** Shown in the Document panel while the cursor is in a document of that kind. */
interface DocumentPreview {
  readonly kind: string
  readonly component: ComponentType<DocumentPreviewProps>
}

export interface FileEditorProps {
  /** Its buffer is open in the workspace for as long as the editor is mounted. */
  readonly path: string
}

/**
 * The default export of `features/NAME/feature.ts`. A feature joins by having that file. It builds on:
 *
 * - `workspace` of `state/workspace`, for text, edits and undo;
 * - `useBuild` of `state/build`, for diagnostics and the last good game;
 * - `reveal` of `state/editors` and `revealSite` of `state/build`, to open a place in the text;
 * - `state/playback`, for the tick that is shown. The simulation stays out of React and zustand: a
 *   canvas listens to `playhead.moved`, and `useAtPlayhead` copies out what a panel needs;
 * - `ui/`, for controls, lists and dialogs. Every colour is in `ui/theme.css`.
 */
export interface Feature {
  readonly panels?: readonly Panel[]
  readonly commands?: readonly Command[]
  readonly previews?: readonly DocumentPreview[]
  /** Fills the tab of each open file. */
  readonly fileEditor?: ComponentType<FileEditorProps>
  /** Drawn above the editors' dock, for what must not be missed. It is mostly nothing. */
  readonly banner?: ComponentType
  /** Drawn in the status bar: at its right, unless it has the class `status-left`. */
  readonly status?: ComponentType
  /** Called when a pack opens. What it returns is called when that pack closes. */
  readonly start?: () => () => void
}

export const defineFeature = (feature: Feature): Feature => feature
