import type { Location } from '#engine/base/diagnostic'
import type { Draft, Stamp } from '#main/services/contract'
import { createStore } from 'zustand'
import { Signal } from '../signal'
import { isDirty, splitBom, wholeText, type Buffer } from './buffer'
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
  read(path: string): Promise<{ text: string; stamp: Stamp | null; readOnly?: string } | undefined>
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
  /** A buffer was dropped, with any unsaved text in it. */
  readonly closed = new Signal<Buffer>()
  readonly history = new UndoStack()
  private lastVersion = 0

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
    const { text: saved, bom } = splitBom((await this.disk.read(path))?.text ?? '')
    const version = ++this.lastVersion
    this.put({ path, text: saved, savedText: saved, bom, stamp: draft.base, version })
    this.history.push([
      this.patch({ path, edits: [editBetween(saved, splitBom(draft.text).text)] }),
    ])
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
  async save(path: string): Promise<void> {
    const buffer = this.opened(path)
    if (!isDirty(buffer)) return
    const stamp = await this.disk.write(path, wholeText(buffer), buffer.stamp)
    this.history.closeGroup()
    const now = this.get(path)
    if (now) this.saved.emit(this.put({ ...now, savedText: buffer.text, stamp }))
  }

  /** Takes what another program wrote, unless that would lose unsaved text. It can be undone. */
  async follow(path: string): Promise<void> {
    const file = await this.disk.read(path)
    const before = this.get(path)
    if (!before || isDirty(before) || file?.stamp === before.stamp) return
    if (!file) return this.close(path)
    const { text, bom } = splitBom(file.text)
    this.put({ ...before, savedText: text, bom, stamp: file.stamp })
    if (text === before.text) return
    this.history.push([this.patch({ path, edits: [editBetween(before.text, text)] })])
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

  private put(buffer: Buffer): Buffer {
    this.store.setState(({ buffers }) => ({ buffers: new Map(buffers).set(buffer.path, buffer) }))
    return buffer
  }
}
