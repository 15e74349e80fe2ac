import { Failure } from '../../base/failure'
import { sha256 } from '../../base/hash'
import { canonicalJson, isObject } from '../../base/json'
import type { Stamps } from '../kit-sim'
import type { Sim } from '../sim'
import { plainState, type PlainState } from './plain-state'
import { stateHash } from './state-hash'

export const SAVE_VERSION = 1

/** The whole state by names, so that it outlives edits. It is plain JSON. */
export type Save = {
  readonly format: 'gamewright.save'
  readonly version: number
  readonly game: string
  readonly bundle: string
  readonly worldStamp: string
  readonly seed: number
  readonly state: PlainState
  /** The state's hash. */
  readonly hash: string
  /** The components that each archetype in it had. */
  readonly components: Readonly<Record<string, readonly string[]>>
  /** What each kit noted of the content, by the kit's id. */
  readonly stamps: Readonly<Record<string, Stamps>>
}

export function saveOf(sim: Sim): Save {
  const { bundle } = sim.game
  const state = plainState(sim)
  const kinds = new Set(sim.entities.all.living().map((entity) => sim.entities.kindOf(entity)))
  const stamps = [...sim.handlers.hooks].flatMap(([kit, hooks]) =>
    hooks.stamps ? [[kit, hooks.stamps()] as const] : [],
  )
  return {
    format: 'gamewright.save',
    version: SAVE_VERSION,
    game: bundle.manifest.game,
    bundle: bundle.hash,
    worldStamp: bundle.manifest.worldStamp,
    seed: sim.seed,
    state,
    hash: stateHash(state),
    components: Object.fromEntries([...kinds].map(({ id, components }) => [id, [...components]])),
    stamps: Object.fromEntries(stamps),
  }
}

/** A short stand-in for a piece of content, for a kit's stamps. */
export const stampOf = (content: unknown): string => sha256(canonicalJson(content)).slice(0, 16)

/** JSON from a file or a store as a Save. One that is newer or damaged is refused by name. */
export function readSave(json: unknown): Save {
  const damaged = new Failure('save.damaged', 'The save is damaged.', 'Load an earlier one.')
  if (!isObject(json) || json.format !== 'gamewright.save') throw damaged
  if (typeof json.version === 'number' && json.version > SAVE_VERSION) {
    const message = `The save has format ${json.version}, and this engine reads up to ${SAVE_VERSION}.`
    throw new Failure('save.newer', message, 'Open it with a newer version of the game.')
  }
  const { state, components, stamps } = json
  if (!isObject(state) || !isObject(components) || !isObject(stamps)) throw damaged
  const isShaped =
    [state.cells, state.columns, state.tables, state.streams].every(isObject) &&
    Object.values(components).every(Array.isArray) &&
    Object.values(stamps).every(isObject)
  const save = json as Save
  if (!isShaped || state.seed !== json.seed || !hasItsHash(save)) throw damaged
  return save
}

function hasItsHash({ state, hash }: Save): boolean {
  try {
    return stateHash(state) === hash
  } catch {
    // JSON can spell a number that is not finite, which no state holds.
    return false
  }
}
