import type { TextEdit } from './text-edit'

export interface Patch {
  readonly path: string
  readonly edits: readonly TextEdit[]
}

/** The patches that take back one action, to be applied last first. */
export type UndoStep = readonly Patch[]

const MOST_STEPS = 2_000

/** One history for all files, so that a change to several is undone as one. */
export class UndoStack {
  private past: UndoStep[] = []
  private future: UndoStep[] = []
  private openGroup: string | undefined

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  push(step: UndoStep, group?: string): void {
    const joined = group !== undefined && group === this.openGroup ? this.past.pop() : undefined
    this.past.push([...(joined ?? []), ...step])
    if (this.past.length > MOST_STEPS) this.past.shift()
    this.future = []
    this.openGroup = group
  }

  closeGroup(): void {
    this.openGroup = undefined
  }

  /** Hands the nearest step to `revert`, and keeps what that returns for the way back. */
  travel(way: 'undo' | 'redo', revert: (step: UndoStep) => UndoStep): UndoStep {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past]
    const step = from.pop()
    this.closeGroup()
    if (!step) return []
    to.push(revert(step))
    return step
  }

  /** Follows a file to its new path or, given none, forgets what was done to it. */
  move(path: string, to?: string): void {
    const moved = (steps: UndoStep[]) =>
      steps
        .map((step) =>
          step.flatMap((patch) => {
            if (patch.path !== path) return [patch]
            return to === undefined ? [] : [{ ...patch, path: to }]
          }),
        )
        .filter((step) => step.length > 0)
    this.past = moved(this.past)
    this.future = moved(this.future)
    this.closeGroup()
  }
}
