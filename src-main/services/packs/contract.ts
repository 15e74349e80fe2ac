import type { Json } from '#engine/base/json'
import type { Draft } from '../build/contract'

export interface OpenPack {
  /** Absolute, with links resolved. */
  readonly dir: string
  /** The folder's name. */
  readonly name: string
  /** Unsaved text that an earlier window left behind, by path. */
  readonly drafts: Readonly<Record<string, Draft>>
}

export interface RecentPack {
  readonly dir: string
  readonly name: string
  /** Milliseconds since 1970. */
  readonly openedAt: number
}

export interface Sample {
  readonly id: string
  readonly name: string
  /** What kind of game it is: its manifest's `meta.about`. */
  readonly about: string
}

interface NewPack {
  /** A folder that is new or empty. */
  readonly dir: string
  readonly template: string
  /** By the id of the template's question. */
  readonly answers?: Readonly<Record<string, number>>
}

/** Each call that opens a pack closes the one before, and starts a build at revision 0. */
export interface PackService {
  /** Call first: opens the pack named at launch, or the one that this page had before a reload. */
  resume(): Promise<OpenPack | undefined>
  /** The replay that was named at launch, for the first page that asks. */
  takeReplay(): Promise<{ readonly name: string; readonly text: string } | undefined>
  open(dir: string): Promise<OpenPack>
  create(pack: NewPack): Promise<OpenPack>
  close(): Promise<void>
  samples(): Promise<readonly Sample[]>
  /** Opens the author's own copy of a sample, which it makes the first time. */
  openSample(id: string): Promise<OpenPack>
  /** Newest first, less any whose folder is gone. */
  recent(): Promise<readonly RecentPack[]>
  forget(dir: string): Promise<void>
}

export interface FolderListing {
  readonly dir: string
  readonly parent: string | undefined
  /** What joins a path on the host's system. */
  readonly separator: string
  readonly folders: readonly {
    readonly name: string
    readonly dir: string
    readonly isPack: boolean
  }[]
}

/** For the page's own folder picker. It tells the names of folders and nothing of files. */
export interface FolderService {
  /** Without `dir`, the folder where new packs go by default. */
  list(dir?: string): Promise<FolderListing>
}

/** Theme, layout and the like. Use it over `localStorage`, which is lost when the port changes. */
export interface SettingService {
  all(): Promise<Readonly<Record<string, Json>>>
  set(key: string, value: Json): Promise<void>
}
