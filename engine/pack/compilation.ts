import type { Diagnostic } from '../base/diagnostic'
import type { Environments } from '../kit/environments'
import type { AnyDocument, Names } from '../kit/names'
import type { Baked } from './bake'
import type { Content, Way } from './kit-checks'
import type { Layer } from './resolve/layers'
import type { SourceMap } from './source-map'
import type { Template } from './template'

/** L0 is shapes, references and types. L1 adds the checks of meaning, once there is no L0 error. */
export type Level = 'L0' | 'L1'

/** What is known of a pack, broken or not. It has a bundle and its files if L0 found no error. */
export type Compilation = (Baked | { readonly bundle?: undefined; readonly files?: undefined }) & {
  /** By file and place. */
  readonly diagnostics: readonly Diagnostic[]
  readonly sourceMap: SourceMap
  readonly template: Template | undefined
  /** Lowest first. */
  readonly layers: readonly Layer[]
  /** Resolved, with defaults filled, by id. In a broken pack some may be malformed. */
  readonly documents: ReadonlyMap<string, AnyDocument>
  readonly names: Names
  readonly environments: Environments
  readonly content: Content
  /** What yields and needs each item. */
  readonly ways: () => Way[]
}
