import type { Program } from '../expr/bytecode'
import type { AnyDocument } from '../kit/names'
import type { Sequence } from '../kit/sequences'

/** A bundle's files by their paths in it: `bundle.json`, `content.json`, `media/…`. */
export type BundleFiles = Readonly<Record<string, Uint8Array>>

/** What the simulation reads of `bundle.json`. */
export interface BundleManifest {
  readonly game: string
  readonly kits: readonly { readonly id: string; readonly version: string }[]
  /** Changes when the same seed would give another world. */
  readonly worldStamp: string
}

/** A baked game, verified and parsed. Plain data, so it crosses to a worker or a page as it is. */
export interface Bundle {
  /** Twelve hex digits. */
  readonly hash: string
  readonly manifest: BundleManifest
  /** Resolved, and sorted by id. */
  readonly documents: readonly AnyDocument[]
  readonly programs: readonly Program[]
  /** Sorted by name. */
  readonly sequences: readonly Sequence[]
  /** Each tour's text, by its path in the pack. */
  readonly tours: Readonly<Record<string, string>>
}
