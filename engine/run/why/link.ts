import type { Site } from '../../base/diagnostic'
import type { Json } from '../../base/json'
import { showValue } from '../../expr/text'
import type { Happening } from '../../surface/surface'
import type { Reading } from '../readings'
import type { Written } from './sources'

/** An Expr, with the values that it read at that moment. */
export interface Evidence extends Written {
  readonly readings: readonly Reading[]
}

/** One cause in a chain. A chain runs from the effect back to where it all began. */
export interface Link {
  readonly kind:
    | 'change'
    | 'event'
    | 'action'
    | 'rule'
    | 'transition'
    | 'sequence'
    | 'command'
    | 'system'
    | 'input'
    | 'staging'
    | 'boot'
    | 'load'
    | 'tick'
  readonly step: number
  readonly tick: number
  readonly title: string
  /** The id of the entity that a rule or a transition was for. */
  readonly self?: string | undefined
  readonly site?: Site | undefined
  readonly evidence: readonly Evidence[]
}

/** What one rule made of an event. */
export interface Answer {
  readonly site: Site
  readonly title: string
  readonly self?: string | undefined
  readonly outcome: 'fired' | 'where' | 'cooldown' | 'once' | 'tag'
  /** The part of `where` that was false. */
  readonly falsePart?: string | undefined
  readonly evidence: readonly Evidence[]
}

/** A value of the state or of an event, as people read it. */
export function showJson(value: Json | undefined): string {
  if (value === null || value === undefined) return 'none'
  if (typeof value !== 'object') return showValue(value)
  const entries = Object.entries(value)
  if (Array.isArray(value)) return `[${entries.map(([, each]) => showJson(each)).join(', ')}]`
  if (entries.map(([key]) => key).join('') === 'xyz') {
    return `(${entries.map(([, each]) => showJson(each)).join(', ')})`
  }
  return `{${entries.map(([key, each]) => `${key}: ${showJson(each)}`).join(', ')}}`
}

export const showHappening = ({ id, fields }: Happening): string =>
  Object.keys(fields).length === 0 ? id : `${id} ${showJson(fields)}`
