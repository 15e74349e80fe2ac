import type { Location } from '#engine/base/diagnostic'
import type { Draft, Stamp } from '#main/services/contract'
import { createStore } from 'zustand'
import { Signal } from '../signal'
import { facing, isDirty, rebased, splitBom, wholeText, type Buffer, type DiskFile } from './buffer'
import {
  applyEdits,
  editBetween,
  fitEdits,
  positionAt,
  type RangeEdit,
  type TextEdit,
} from './text-edit'
import { UndoStack, type Patch, type UndoStep } from './undo-stack'

export interface Disk {
  read(path: string): Promise<DiskFile | undefined>
  write(path: string, text: string, base: Stamp | null): Promise<Stamp>
}

export interface FileEdits {
  readonly path: string
  /** All against the text as it is now. They may not overlap. */
  readonly edits: readonly (TextEdit | RangeEdit)[]
}

export interface EditOptions {
  /** Handed back in the change, so that a mirror can tell its own edits from others. */
  readonly origin?: unknown
  /** Edits in a row with one group, such as a typed word or a slider's drag, are one undo. */
  readonly group?: string | undefined
}

export interface BufferChange {
  readonly buffer: Buffer
  readonly before: Buffer
  /** In order, against `before.text`. */
  readonly edits: readonly TextEdit[]
  readonly origin?: unknown
}

/** The one owner of the text. Editors mirror its buffers, and forms and renames edit them. */
export class Workspace {
  readonly store = createStore<{ buffers: ReadonlyMap<string, Buffer> }>(() => ({
    buffers: new Map(),
  }))
  readonly changed = new Signal<BufferChange>()
  readonly saved = new Signal<Buffer>()
  /** What a buffer knows of its file has changed, and its text has not. */
  readonly rebased = new Signal<Buffer>()
  /** A buffer was dropped, with any unsaved text in it. */
  readonly closed = new Signal<Buffer>()
  readonly history = new UndoStack()
  private lastVersion = 0
  private diskWork: Promise<unknown> = Promise.resolve()

  constructor(private readonly disk: Disk) {}

  get(path: string): Buffer | undefined {
    return this.store.getState().buffers.get(path)
  }

  all(): Buffer[] {
    return [...this.store.getState().buffers.values()]
  }

  dirty(): Buffer[] {
    return this.all().filter(isDirty)
  }

  async open(path: string): Promise<Buffer> {
    const known = this.get(path)
    if (known) return known
    const file = await this.disk.read(path)
    if (!file) throw new Error(`There is no ${path} in this pack.`)
    const { text, bom } = splitBom(file.text)
    const buffer = { ...file, path, text, bom, savedText: text, version: ++this.lastVersion }
    return this.get(path) ?? this.put(buffer)
  }

  /** Opens a file with unsaved text that an earlier window left. Undo gives what is on disk. */
  async recover(path: string, draft: Draft): Promise<void> {
    // Whatever has become of the file, the draft must be seen.
    const file = await this.disk.read(path).catch(() => undefined)
    const { text, bom } = splitBom(draft.text)
    const version = ++this.lastVersion
    const left = { path, text, bom, version, savedText: text, stamp: draft.base }
    const known = facing({ ...left, conflict: { stamp: null, baseText: undefined } }, file)
    const buffer = this.put(known)
    if (isDirty(buffer)) this.history.push([{ path, edits: [editBetween(text, known.savedText)] }])
    this.rebased.emit(buffer)
  }

  /** Changes open buffers, all or none, as one undo. */
  edit(changes: readonly FileEdits[], { origin, group }: EditOptions = {}): void {
    const patches = changes.map(({ path, edits }) => {
      const { text, readOnly } = this.opened(path)
      if (readOnly) throw new Error(`${path} cannot be edited. ${readOnly}`)
      const fitted = fitEdits(text, edits)
      return { path, edits: fitted, changes: applyEdits(text, fitted).text !== text }
    })
    const step = patches.filter((patch) => patch.changes).map((patch) => this.patch(patch, origin))
    if (step.length > 0) this.history.push(step, group)
  }

  /** As `edit`, for files that may not be open yet. */
  async openAndEdit(changes: readonly FileEdits[], options?: EditOptions): Promise<void> {
    await Promise.all(changes.map(({ path }) => this.open(path)))
    this.edit(changes, options)
  }

  /** Changes only the lines that differ, as one undo. */
  replaceText(path: string, text: string): void {
    const edit = editBetween(this.opened(path).text, text)
    if (edit.length > 0 || edit.content) this.history.push([this.patch({ path, edits: [edit] })])
  }

  /** Gives the place where the text changed, if there was anything to undo or redo. */
  travel(way: 'undo' | 'redo'): Location | undefined {
    const revert = (step: UndoStep) => step.toReversed().map((patch) => this.patch(patch))
    const [last] = this.history.travel(way, revert)
    const edit = last?.edits[0]
    if (!last || !edit) return undefined
    const { text } = this.opened(last.path)
    return { file: last.path, ...positionAt(text, edit.offset + edit.content.length) }
  }

  /** A write that fails leaves the buffer unsaved. */
  save(path: string): Promise<void> {
    return this.inTurn(async () => {
      const buffer = this.get(path)
      if (!buffer || !isDirty(buffer)) return
      const stamp = await this.disk
        .write(path, wholeText(buffer), buffer.stamp)
        .catch(async (error: unknown) => {
          // The cause may be a change that no watcher reported, as on a network drive.
          await this.catchUp(path).catch(() => {})
          throw error
        })
      this.history.closeGroup()
      const now = this.get(path)
      if (!now) return
      this.saved.emit(this.put({ ...now, savedText: buffer.text, stamp, conflict: undefined }))
    })
  }

  /** A clean buffer takes what another program wrote, which can be undone. A dirty one has a conflict. */
  follow(path: string): Promise<void> {
    return this.inTurn(() => this.catchUp(path))
  }

  /** Ends a conflict with this text, which the next save may then put over the disk's. */
  settle(path: string, text: string): void {
    const before = this.opened(path)
    if (before.conflict?.stamp === null && text === '') return this.close(path)
    this.put(rebased(before))
    this.replaceText(path, text)
    this.rebased.emit(this.opened(path))
  }

  /** Follows a file that was renamed, with its unsaved text and its undo. */
  move(from: string, to: string): void {
    const before = this.get(from)
    if (!before) return
    this.history.move(from, to)
    this.close(from)
    const buffer = this.put({ ...before, path: to, version: ++this.lastVersion })
    this.changed.emit({ buffer, before, edits: [] })
  }

  close(path: string): void {
    const buffer = this.get(path)
    if (!buffer) return
    const buffers = new Map(this.store.getState().buffers)
    buffers.delete(path)
    this.history.move(path)
    this.store.setState({ buffers })
    this.closed.emit(buffer)
  }

  private async catchUp(path: string): Promise<void> {
    const file = await this.disk.read(path)
    const before = this.get(path)
    if (!before || (file?.stamp ?? null) === rebased(before).stamp) return
    const buffer = this.put(facing(before, file))
    if (isDirty(before)) this.rebased.emit(buffer)
    else if (file) this.settle(path, buffer.savedText)
    else this.close(path)
  }

  private opened(path: string): Buffer {
    const buffer = this.get(path)
    if (!buffer) throw new Error(`${path} is not open.`)
    return buffer
  }

  private patch({ path, edits }: Patch, origin?: unknown): Patch {
    const before = this.opened(path)
    const { text, inverse } = applyEdits(before.text, edits)
    const buffer = this.put({ ...before, text, version: ++this.lastVersion })
    this.changed.emit({ buffer, before, edits, origin })
    return { path, edits: inverse }
  }

  /** A read that overlapped a save could take the save for someone else's change. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.diskWork.then(work)
    this.diskWork = done.catch(() => {})
    return done
  }

  private put(next: Buffer): Buffer {
    // Text that has come to be the same as the disk's has nothing left to dispute.
    const buffer = isDirty(next) ? next : rebased(next)
    this.store.setState(({ buffers }) => ({ buffers: new Map(buffers).set(buffer.path, buffer) }))
    return buffer
  }
}
