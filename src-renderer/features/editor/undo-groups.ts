interface Change {
  readonly rangeOffset: number
  readonly rangeLength: number
  readonly text: string
}

/** A key may bring its closing bracket or quote with it. */
const MOST_TYPED = 2

let groups = 0

/** Says which of an editor's changes are undone together: a typed word, or a run of deletions. */
export class UndoGroups {
  private group = 0
  private run: { readonly isDeleting: boolean; readonly caret: number } | undefined
  private isSameAction = false

  /** One action, such as accepting a completion, may change the text several times over. */
  of(changes: readonly Change[]): string {
    const [only] = changes.length === 1 ? changes : []
    const run = only && runOf(only)
    if (!this.isSameAction && !(only && this.isContinuedBy(only))) this.group = ++groups
    this.run = run
    this.isSameAction = true
    queueMicrotask(() => (this.isSameAction = false))
    return `typing ${this.group}`
  }

  private isContinuedBy(change: Change): boolean {
    const { rangeOffset, rangeLength, text } = change
    if (!this.run || runOf(change)?.isDeleting !== this.run.isDeleting || /^\s/.test(text))
      return false
    return this.run.caret === rangeOffset || this.run.caret === rangeOffset + rangeLength
  }
}

function runOf({ rangeOffset, rangeLength, text }: Change) {
  if (text.length > MOST_TYPED || (text === '' && rangeLength > MOST_TYPED)) return undefined
  return { isDeleting: text === '', caret: rangeOffset + Math.min(text.length, 1) }
}
