import type { Diagnostic } from '#engine/base/diagnostic'
import type { LanguageQueries } from '#engine/language/queries'
import type { BundleFiles } from '#engine/pack/bundle'
import type { SourceMap } from '#engine/pack/source-map'
import type { Stamp } from '../files/contract'

/** A file's unsaved text. */
export interface Draft {
  readonly text: string
  /** The stamp of the file that it was edited from, or null if there was none. */
  readonly base: Stamp | null
}

export interface Checked {
  /** That of the last `edit` which it takes in. */
  readonly revision: number
  /** L0 and L1. */
  readonly diagnostics: readonly Diagnostic[]
}

export interface Baked {
  readonly revision: number
  readonly hash: string
  /** For `openBundle`. The page is sent all but the media. */
  readonly files: BundleFiles
  readonly sourceMap: SourceMap
}

export interface BuildService {
  /**
   * Tells the host what is unsaved; null means that a path is as it is on disk again. `revision`
   * only goes up. Call it at each keystroke: the host builds only the newest, and keeps the drafts
   * against a crash.
   */
  edit(revision: number, drafts: Readonly<Record<string, Draft | null>>): Promise<void>
  /** A file of a recent build's media, by its path in the bundle. */
  medium(file: string): Promise<Uint8Array>
}

/** Each query sees every `edit` sent before it, and gives nothing if another edit overtook it. */
export type LanguageService = {
  readonly [Name in keyof LanguageQueries]: (
    ...args: Parameters<LanguageQueries[Name]>
  ) => Promise<ReturnType<LanguageQueries[Name]> | undefined>
}

export interface BuildEvents {
  /** After opening, an edit or a change on disk. One that is already out of date is never sent. */
  readonly checked: Checked
  /** The newest build with no error. A large pack's comes only at a pause in the edits. */
  readonly baked: Baked
  /** The worker died, and why. Another has taken its place. */
  readonly buildFailed: string
  /** Unsaved text would not outlive a crash, and why. It is said once, until it is mended. */
  readonly draftsAtRisk: string
}
