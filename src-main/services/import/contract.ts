import type { Location } from '#engine/base/diagnostic'

export interface SourceFile {
  /** With `/`, and with any folders that it was given in. */
  readonly name: string
  readonly bytes: Uint8Array
}

/** What a PNG or a recording is for. Each is guessed when it is left out. */
export interface ImportChoices {
  readonly as?: 'icon' | 'picture' | 'sheet' | 'tiles' | 'sound' | 'music' | undefined
  /** A frame of a sheet that is cut by a grid. */
  readonly cellPx?: readonly [width: number, height: number] | undefined
  readonly ways?: 1 | 4 | 8 | undefined
}

export interface ImportRequest extends ImportChoices {
  /** Files that go together, such as a glTF and its textures, are found among these. */
  readonly files: readonly SourceFile[]
}

export interface Imported {
  /** `at` is where it stands in its new file, and `advice` says how to use it. */
  readonly documents: readonly { id: string; at: Location; advice: string }[]
  /** Every path in the pack that was written. */
  readonly written: readonly string[]
  /** Files of no kind that can be imported, which came along with some that are. */
  readonly skipped: readonly string[]
}

export interface ImportService {
  /** Copies files to `media/`, and writes a document for each. It does all of that or none. */
  add(request: ImportRequest): Promise<Imported>
}
