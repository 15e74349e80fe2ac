import type { Program } from '../expr/bytecode'
import type { AnyDocument } from '../kit/names'
import type { Sequence } from '../kit/sequences'

/** A bundle's files by their paths in it: `bundle.json`, `content.json`, `media/…`. */
export type BundleFiles = Readonly<Record<string, Uint8Array>>

export const BUNDLE_FORMAT = 1

/** The files that every bundle has beside `bundle.json`, which holds the hash of each. */
export const BUNDLE_PARTS = ['content.json', 'exprs.json', 'sequences.json', 'tours.json'] as const
export type BundlePart = (typeof BUNDLE_PARTS)[number]

export interface Medium {
  /** What documents call it, such as `media/fox.glb`. */
  readonly path: string
  /** Where it lies in the bundle: `media/SHA256.EXT`. */
  readonly file: string
  readonly bytes: number
}

/** `bundle.json`. A bundle's hash is the start of this file's. */
export interface BundleManifest {
  readonly format: number
  readonly game: string
  /** The engines that may play it, as `>=VERSION`. */
  readonly engine: string
  readonly schemaVersion: string
  readonly template: { readonly id: string; readonly version: string }
  /** The part that play starts from. */
  readonly entry: BundlePart
  readonly hashes: { readonly [Part in BundlePart]: string }
  readonly media: readonly Medium[]
  /** What the world stamp is made from, with the kits. Documents are given by id. */
  readonly world: {
    readonly sim: number
    readonly rootSeed: number
    readonly worldgen: readonly string[]
    readonly biomes: readonly string[]
  }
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
