import { isList, isObject } from '../base/json'
import { clamp } from '../base/maths'
import { mapValues } from '../base/records'
import type { Bindings } from './controls'

/** What a player has chosen for one game. */
export interface Settings {
  /** From 0 to 1. */
  readonly volume: number
  readonly bindings: Bindings
}

const controlsIn = (stored: unknown) =>
  mapValues(isObject(stored) ? stored : {}, (controls) =>
    isList(controls) ? controls.filter((control) => typeof control === 'string') : [],
  )

/** Settings from whatever was stored. What is missing is as the game has it. */
export function settingsIn(stored: unknown): Settings {
  const { volume, bindings } = isObject(stored) ? stored : {}
  const { keys, pad } = isObject(bindings) ? bindings : {}
  return {
    volume: typeof volume === 'number' ? clamp(volume || 0, 0, 1) : 1,
    bindings: { keys: controlsIn(keys), pad: controlsIn(pad) },
  }
}
