import { sha256 } from '../base/hash'
import { isList, isObject } from '../base/json'
import type { Bundle } from '../pack/bundle'

/** A knob set to another value for one run. */
export interface KnobSetting {
  readonly id: string
  readonly value: number
}

/** The bundle with one knob turned, under a hash of its own. No file changes. */
export function withKnob(bundle: Bundle, setting: KnobSetting | undefined): Bundle {
  if (!setting) return bundle
  const { id, value } = setting
  const documents = bundle.documents.map((document) => {
    if (document.kind !== 'Tuning' || !isList(document.knobs)) return document
    const knobs = document.knobs.map((knob) =>
      isObject(knob) && knob.id === id ? { ...knob, value } : knob,
    )
    return { ...document, knobs }
  })
  const hash = sha256(`${bundle.hash} ${id}=${value}`).slice(0, bundle.hash.length)
  return { ...bundle, hash, documents }
}
