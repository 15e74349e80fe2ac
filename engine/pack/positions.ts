import { parseTree, type Node } from 'jsonc-parser'
import type { Location } from '../base/diagnostic'
import type { Span } from '../expr/problem'
import type { Aim } from './finding'
import type { Path } from './origin'

export const JSON_OPTIONS = { allowTrailingComma: true } as const

/** The deepest node on a path, and whether that is its end. */
export function nodeAlong(root: Node, path: Path): { node: Node; isExact: boolean } {
  let node = root
  for (const step of path) {
    const next =
      node.type === 'array'
        ? node.children?.[Number(step)]
        : node.children?.find(({ children }) => children?.[0]?.value === step)?.children?.[1]
    if (!next) return { node, isExact: false }
    node = next
  }
  return { node, isExact: true }
}

/** Where a character of a string's value is written, given where its opening quote is. */
export function offsetInString(text: string, quote: number, index: number): number {
  let offset = quote + 1
  for (let passed = 0; passed < index && text[offset] !== '"' && offset < text.length; passed++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2
  }
  return offset
}

/** Turns offsets and paths in one file into lines and columns. It parses only when asked to. */
export class Positions {
  private lineStarts: number[] | undefined
  private tree: Node | undefined

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {}

  between({ start, end }: Span): Location {
    const [line, column] = this.lineAndColumn(start)
    const [endLine, endColumn] = this.lineAndColumn(end)
    return { file: this.file, line, column, endLine, endColumn }
  }

  /** The text at a path. Of an object or a list, only the bracket that opens it. */
  spanAt(path: Path, { atKey, span }: Aim = {}): Span {
    const root = this.root()
    if (!root) return { start: 0, end: 0 }
    const { node, isExact } = nodeAlong(root, path)
    if (isExact && span && node.type === 'string') {
      const start = offsetInString(this.text, node.offset, span.start)
      return { start, end: Math.max(offsetInString(this.text, node.offset, span.end), start + 1) }
    }
    const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined
    const shown = key && atKey && isExact ? key : node
    return { start: shown.offset, end: shown.offset + (shown.children ? 1 : shown.length) }
  }

  /** Whether anything is written at a path. */
  has(path: Path): boolean {
    const root = this.root()
    return root !== undefined && nodeAlong(root, path).isExact
  }

  private root(): Node | undefined {
    return (this.tree ??= parseTree(this.text, [], JSON_OPTIONS))
  }

  private lineAndColumn(offset: number): [number, number] {
    const starts = (this.lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ])
    let low = 0
    for (let high = starts.length - 1; low < high;) {
      const middle = Math.ceil((low + high) / 2)
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle - 1
    }
    return [low + 1, offset - (starts[low] ?? 0) + 1]
  }
}
