import type { Page } from '@playwright/test'

export type HostKind = 'browser' | 'electron'

/** A running studio, on either host. */
export interface App {
  readonly host: HostKind
  readonly page: Page
  /** The `ws:` address of the inspector of the host's process, if it was launched with one. */
  readonly inspector?: string | undefined
  /** Chooses from the menu bar by labels, as in `menu('File', 'Save')`. A closing `…` may be left off. */
  menu(...labels: string[]): Promise<void>
  /** Opens another window of the same host, on the same pack. */
  secondWindow(): Promise<Page>
  /** Ends it as an author would. */
  quit(): Promise<void>
  /** Kills its process, which gets no chance to tidy up. */
  crash(): Promise<void>
}

export interface Launch {
  /** The pack's folder. Without one, the studio opens on its welcome page. */
  readonly pack?: string | undefined
  readonly replay?: string | undefined
  /** Stands in for the author's own folders. */
  readonly home: string
  /** Starts the host with Node's inspector listening on loopback, for `App.inspector`. */
  readonly inspect?: boolean | undefined
  /** Called with each page before it is used. */
  readonly watch: (page: Page) => void
}

export const bareLabel = (label: string): string => label.replace(/…$/, '').replace(/&(.)/g, '$1')
