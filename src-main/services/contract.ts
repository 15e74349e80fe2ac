// All that the studio's page may ask of the process behind it. Types only, and none of Node's.
// Arguments and answers are plain data: objects, lists, Map, Set and typed arrays, no classes.
// A refused call rejects with a Failure (`engine/base/failure`) whose message is for the author.
import type { BuildEvents, BuildService, LanguageService } from './build/contract'
import type { ExportService } from './export/contract'
import type { FileEvents, FileService, HistoryService } from './files/contract'
import type { ImportService } from './import/contract'
import type { FolderService, PackService, SettingService } from './packs/contract'
import type { RunService } from './runs/contract'
import type { WindowEvents, WindowService } from './window-contract'

export type * from './build/contract'
export type * from './export/contract'
export type * from './files/contract'
export type * from './import/contract'
export type * from './packs/contract'
export type * from './rpc/job'
export type * from './window-contract'

/** What both hosts serve alike. Each page has its own, and so its own open pack. */
export interface Services {
  readonly packs: PackService
  readonly folders: FolderService
  readonly settings: SettingService
  readonly files: FileService
  readonly history: HistoryService
  readonly build: BuildService
  readonly language: LanguageService
  readonly runs: RunService
  readonly imports: ImportService
  readonly exports: ExportService
}

export interface HostEvents extends BuildEvents, FileEvents, WindowEvents {
  /** The browser host has stopped or cannot be reached. Every call fails from now on. */
  readonly disconnected: undefined
}

export type Emit = <Name extends keyof HostEvents>(name: Name, data: HostEvents[Name]) => void

export interface Host extends Services {
  /** Only on the desktop. Without it, the page draws its own menu bar and folder picker. */
  readonly window: WindowService | undefined
  /** Returns what ends the subscription. */
  on<Name extends keyof HostEvents>(
    name: Name,
    listener: (data: HostEvents[Name]) => void,
  ): () => void
}
