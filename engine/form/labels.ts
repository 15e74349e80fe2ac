import { isList, isObject, type Json } from '../base/json'
import { capitalised } from '../base/words'
import type { FieldShape } from '../kit/field-shape'
import { unitOf } from '../language/describe'
import { STEP } from '../language/shapes'

/** `cooldownSec` as "Cooldown". Its unit is shown beside its value. */
export function labelOfField(name: string): string {
  const bare = unitOf(name) ? name.replace(/[A-Z][a-z]*$/, '') : name
  return capitalised(bare.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
}

/** The unit as it ends the name: "sec", "m". */
export const shortUnitOf = (name: string): string | undefined => {
  const unit = unitOf(name) && /[A-Z][a-z]*$/.exec(name)?.[0]
  return unit ? (SYMBOLS[unit] ?? unit.toLowerCase()) : undefined
}

const SYMBOLS: Readonly<Record<string, string>> = {
  Mps: 'm/s',
  Sec: 's',
  Hz: 'Hz',
  Deg: '°',
  Dps: '°/s',
  Db: 'dB',
  Mul: '×',
}

/** What one entry of a list is called: "rule", "action". */
export function nounOfEntry(entry: FieldShape): string {
  if (entry.type === 'pick') return entry.family
  if (entry === STEP) return 'step'
  return (
    /^An? ([a-z]+(?: [a-z]+)?)(?=[.,:]| of | from | that )/.exec(entry.description)?.[1] ?? 'entry'
  )
}

const MOST_IN_SUMMARY = 60

/** The single values of an object, less its name and its prose. */
export function summaryOf(value: Json | undefined, label: string): string {
  if (!isObject(value)) return ''
  const { description: _, why: __, args, ...rest } = value
  const parts = Object.entries({ ...rest, ...(isObject(args) && args) }).flatMap(([name, held]) => {
    if (held === label || held === undefined || isList(held) || isObject(held)) return []
    return `${name} ${String(held)}`
  })
  return parts.join(' · ').slice(0, MOST_IN_SUMMARY)
}
