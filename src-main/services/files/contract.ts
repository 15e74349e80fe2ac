/** Names one content of a file: equal bytes have equal stamps. */
export type Stamp = string

export interface PackEntry {
  readonly path: string
  readonly type: 'file' | 'folder'
}

export interface TextFile {
  /** Exactly what the file holds, BOM and line ends included. */
  readonly text: string
  readonly stamp: Stamp
}

/**
 * The files of the open pack. A path is relative to the pack, with `/`, and a library pack's start
 * with its `packs[]` path. Any other is refused with `file.outside`, through a link too.
 */
export interface FileService {
  /** Sorted by path. Dot names, `node_modules` and exported builds are left out. */
  list(): Promise<readonly PackEntry[]>
  /** Nothing if there is no such file. Refused with `file.not_text` unless it is UTF-8. */
  read(path: string): Promise<TextFile | undefined>
  readBytes(path: string): Promise<Uint8Array>
  /**
   * Replaces the file whole or not at all, making its folders. `base` is the stamp that the author
   * last saw, or null for a new file. If the disk holds anything else, it fails with `file.changed`.
   */
  write(path: string, text: string, base: Stamp | null): Promise<Stamp>
  createFolder(path: string): Promise<void>
  /** These two take a file or a folder, and fail with `file.exists` rather than replace one. */
  rename(from: string, to: string): Promise<void>
  copy(from: string, to: string): Promise<void>
  /** Moves a file or folder to the pack's bin, and gives the ticket that brings it back. */
  remove(path: string): Promise<string>
  restore(ticket: string): Promise<void>
}

export interface Version {
  readonly id: string
  /** Milliseconds since 1970. */
  readonly savedAt: number
  readonly bytes: number
}

/** What each file held before and after each save made in the studio. */
export interface HistoryService {
  /** Newest first. */
  versions(path: string): Promise<readonly Version[]>
  read(path: string, id: string): Promise<string>
}

export interface FileEvents {
  /** These paths were made, changed or removed, by anyone. Compare stamps to know your own save. */
  readonly filesChanged: readonly string[]
}
