import type { JsonObject } from '../../base/json'
import { didYouMean, nearest } from '../../base/nearest'
import { listed } from '../../base/words'
import { isRequired } from '../../kit/defaults'
import type { Fields } from '../../kit/field-shape'
import type { Finding } from '../finding'
import { quoted } from '../words'

export interface KeyFaults {
  /** With paths from the object. */
  readonly findings: Finding[]
  /** Fields that are not there and should be, or that a misspelt key stands for. */
  readonly lacking: string[]
}

/** The field that a key most likely meant, allowing for a unit that was left off: `speed`. */
const fieldMeant = (key: string, absent: readonly string[]) =>
  nearest(key, absent) ?? absent.find((name) => key.length > 2 && name.startsWith(key))

/**
 * Keys that no field declares, and fields that must be given and are not. A misspelt key is one
 * mistake, so the field that it stands for is not called missing. `what` names the object.
 */
export function keyFaults(
  object: JsonObject,
  fields: Fields,
  what: () => string,
  tag?: string,
): KeyFaults | undefined {
  const unknown = Object.keys(object).filter((key) => key !== tag && !Object.hasOwn(fields, key))
  const missing = Object.entries(fields)
    .filter(([name, field]) => !Object.hasOwn(object, name) && isRequired(field))
    .map(([name]) => name)
  if (unknown.length === 0 && missing.length === 0) return undefined

  const absent = Object.keys(fields).filter((name) => !Object.hasOwn(object, name))
  const isSwap = unknown.length === 1 && missing.length === 1
  const meanings = unknown.map(
    (key) => fieldMeant(key, absent) ?? (isSwap ? missing[0] : undefined),
  )
  const findings = unknown.map((key, index): Finding => {
    const meant = meanings[index]
    return {
      code: 'field.unknown',
      path: [key],
      atKey: true,
      message: `${what()} has no field ${quoted(key)}.`,
      hint: meant ? didYouMean(meant, [meant]) : fieldsHint(absent),
    }
  })
  const unmeant = missing.filter((name) => !meanings.includes(name))
  if (unmeant.length > 0) {
    findings.push({
      code: 'field.missing',
      path: [],
      message: `${what()} needs ${listed(unmeant.map((name) => `"${name}"`))}.`,
      hint: unmeant.map((name) => `${name}: ${fields[name]?.description}`).join(' '),
    })
  }
  return { findings, lacking: [...unmeant, ...meanings.filter((name) => name !== undefined)] }
}

const fieldsHint = (absent: readonly string[]) =>
  absent.length > 0 ? `It may also have ${listed(absent)}.` : 'Take it out.'
