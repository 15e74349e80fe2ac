import type { Statement } from '../run/tour/syntax'

/** Where a command ends: for one with a block, after the `}` that closes it. */
export function endOfCommand({ body, end }: Statement, text: string): number {
  if (!body) return end
  const last = body.at(-1)
  const closing = /(?:[\s;{]|#[^\r\n]*)*\}?/y
  closing.lastIndex = last ? endOfCommand(last, text) : end
  closing.test(text)
  return closing.lastIndex
}
