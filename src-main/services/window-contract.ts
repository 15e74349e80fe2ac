export type MenuEntry =
  | { readonly type: 'separator' }
  | { readonly type: 'submenu'; readonly label: string; readonly entries: readonly MenuEntry[] }
  | {
      readonly type: 'command'
      readonly id: string
      readonly label: string
      /** Such as `CmdOrCtrl+Shift+S`. The menu only shows it: the page handles the keys. */
      readonly accelerator?: string | undefined
      readonly enabled: boolean
      readonly checked?: boolean | undefined
    }

export interface Menu {
  readonly label: string
  readonly entries: readonly MenuEntry[]
}

interface PickOptions {
  readonly title: string
  /** Where the dialog starts. */
  readonly defaultPath?: string | undefined
}

/** What only a native window has. Its title follows `document.title`. */
export interface WindowService {
  /** The desktop adds Quit to File, the clipboard to Edit, and zoom and full screen to View. */
  setMenus(menus: readonly Menu[]): Promise<void>
  /** An absolute path, or nothing if the author cancelled. */
  pickFolder(options: PickOptions): Promise<string | undefined>
  pickSavePath(options: PickOptions): Promise<string | undefined>
  /** Shows a file or folder, by its absolute path, in the system's file manager. */
  showInFolder(path: string): Promise<void>
}

export interface WindowEvents {
  /** The id of the command that was chosen in the native menu. */
  readonly menu: string
}
