import { diff3Merge } from 'node-diff3'
import type { Buffer } from './buffer'
import { lineEndOf } from './text-edit'

const linesOf = (text: string) => text.split(/\r\n|\r|\n/)

/** The buffer's changes and the disk's together, if no line was changed by both. */
export function mergedText({ text, savedText, conflict }: Buffer): string | undefined {
  if (conflict?.baseText === undefined || conflict.stamp === null) return undefined
  const regions = diff3Merge(linesOf(text), linesOf(conflict.baseText), linesOf(savedText))
  if (regions.some((region) => region.conflict)) return undefined
  return regions.flatMap((region) => region.ok ?? []).join(lineEndOf(savedText))
}
