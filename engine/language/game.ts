import type { Diagnostic } from '../base/diagnostic'
import type { Environments } from '../kit/environments'
import type { Names } from '../kit/names'
import type { SourceMap } from '../pack/source-map'
import type { Shapes } from './shapes'

/** What the last compile made out of a pack, broken or not. */
export interface Game {
  readonly names: Names
  readonly environments: Environments
  readonly sourceMap: SourceMap
  readonly diagnostics: readonly Diagnostic[]
  readonly shapes: Shapes
}
