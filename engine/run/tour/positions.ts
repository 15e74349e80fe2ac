import { firstAbove } from '../bisect'

/** Gives what turns an offset in a text into its line and column, each counting from 1. */
export function positionsIn(text: string): (offset: number) => { line: number; column: number } {
  const ends = [...text.matchAll(/\r\n|\r|\n/g)].map(({ 0: end, index }) => index + end.length)
  const starts = [text.startsWith('\uFEFF') ? 1 : 0, ...ends]
  return (offset) => {
    const line = Math.max(
      1,
      firstAbove(starts.length, (i) => starts[i], offset),
    )
    return { line, column: Math.max(1, offset - (starts[line - 1] ?? 0) + 1) }
  }
}
