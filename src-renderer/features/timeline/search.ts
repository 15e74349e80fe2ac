import type { TraceIndex } from '#engine/run/trace/trace-index'
import { wordsOf } from './lanes'
import { eventInWords } from './words'

/** Tells whether an event, by its number, holds every word of a filter in its id or its fields. */
export function matching(index: TraceIndex, filter: string): (event: number) => boolean {
  const words = wordsOf(filter)
  if (words.length === 0) return () => true
  return (event) => {
    const text = eventInWords(index.eventAt(event)).toLowerCase()
    return words.every((word) => text.includes(word))
  }
}
