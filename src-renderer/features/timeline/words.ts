import type { Change } from '#engine/run/run'
import type { TracedEvent } from '#engine/run/trace/trace-index'
import { showJson } from '#engine/run/why/link'

/** An event's fields on one line. Whom it happened to needs no name. */
export const fieldsInWords = ({ fields }: TracedEvent): string =>
  Object.entries(fields)
    .map(([name, value]) => (name === 'self' ? showJson(value) : `${name}: ${showJson(value)}`))
    .join(', ')

export const eventInWords = (event: TracedEvent): string => `${event.id} ${fieldsInWords(event)}`

export function changeInWords(change: Change): string {
  switch (change.type) {
    case 'boot':
      return `New game on seed ${change.seed}`
    case 'load':
      return 'Loaded a save'
    case 'bundle':
      return 'Took an edit'
    default:
      return `Staged ${showJson(change.action)}`
  }
}
