import type { Job } from '../rpc/job'

export type ExportForm = 'folder' | 'zip' | 'single-file'

export interface ExportRequest {
  /** Absolute, or relative to the pack. */
  readonly out: string
  readonly form: ExportForm
}

export interface ExportProgress {
  readonly doing: string
  /** From 0 to 1. */
  readonly done: number
}

export interface ExportShare {
  /** `Engine`, `Renderer`, `Kits`, `Game` or `Media`. */
  readonly name: string
  readonly bytes: number
  readonly gzipBytes: number
}

export interface ExportReport {
  readonly out: string
  readonly bundle: string
  /** The absolute path of each file written. */
  readonly files: readonly string[]
  /** What the size is made of, largest first. */
  readonly shares: readonly ExportShare[]
}

export interface ExportService {
  /** Exports the game as it is in the editor, unsaved text included. A pack with errors is refused. */
  write(request: ExportRequest, job?: Job<ExportProgress>): Promise<ExportReport>
  /** Plays the last export. The desktop opens it; the browser host gives an address to open. */
  play(): Promise<string | undefined>
}
