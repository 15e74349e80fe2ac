import type { Json } from '../base/json'
import { parseJson } from '../pack/read/json'
import { onOneLine } from './json-layout'
import type { Control } from './queries'

type As = (Control & { is: 'typed' })['as']

/** What some typing comes to: a value, or nothing so that the field is left out, or a complaint. */
export type Typed = { readonly value: Json | undefined } | { readonly complaint: string }

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

export function valueOfTyped(text: string, as: As): Typed {
  if (as === 'text') return { value: text === '' ? undefined : text }
  const bare = text.trim()
  if (bare === '') return { value: undefined }
  if (NUMBER.test(bare) && Number.isFinite(Number(bare))) return { value: Number(bare) }
  if (/^-?\d+,\d+$/.test(bare) && as !== 'scalar')
    return { complaint: 'Write a decimal point, as in 2.5, and no comma.' }
  if (as === 'number') return { complaint: 'Type a number, such as 2.5.' }
  if (bare === 'true' || bare === 'false') return { value: bare === 'true' }
  if (as === 'expr' || (as === 'scalar' && !bare.startsWith('"'))) return { value: bare }
  const { value, faults } = parseJson(bare)
  return faults[0]
    ? { complaint: `${faults[0].message} ${faults[0].hint ?? ''}`.trim() }
    : { value }
}

/** A value as it would be typed. Text that would be taken for something else keeps its quotes. */
export function typedOfValue(value: Json | undefined, as: As): string {
  if (value === undefined) return ''
  if (typeof value !== 'string' || as === 'json') return onOneLine(value)
  const again = valueOfTyped(value, as)
  return as !== 'scalar' || ('value' in again && again.value === value)
    ? value
    : JSON.stringify(value)
}
