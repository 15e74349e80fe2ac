import type { JsonObject } from '#engine/base/json'
import type { ImportChoices, SourceFile } from './contract'
import type { Placement } from './placement'

/** What there is to go on in writing the documents for one file. */
export interface Intake {
  readonly file: SourceFile
  /** Those that it names, by the name that it gives each. */
  readonly companions: ReadonlyMap<string, SourceFile>
  readonly choices: ImportChoices
  readonly placement: Placement
}

/** A new file of documents, `FOLDER/SLUG.json`. The first is the one that the author asked for. */
export interface Draft {
  readonly folder: string
  readonly slug: string
  readonly kit: string
  readonly documents: readonly [JsonObject & { readonly id: string }, ...JsonObject[]]
  readonly advice: string
}
