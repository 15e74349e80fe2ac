import { required } from '#engine/base/invariant'
import { entryOf } from '#engine/base/records'
import type { LinkedOf } from '#engine/kit/field'
import type { stateFields, transitionFields } from '../state-machine'

type WrittenState = LinkedOf<typeof stateFields>
type WrittenWay = LinkedOf<typeof transitionFields>

/** `key` names its wait in the state. Edits to other transitions leave it the same. */
type Transition<Way> = Way & { readonly key: string }

/** Its `task` is its own, or else that of the nearest state around it. */
type State<Written, Way> = Written & {
  /** From the outermost state down to this one. */
  readonly path: readonly State<Written, Way>[]
  /** Its own transitions that have `afterSec`. */
  readonly timed: readonly Transition<Way>[]
  /** All that are tried here, in order: its own, and then each parent's. */
  readonly tried: readonly Transition<Way>[]
}

export interface Machine<Written, Way> {
  readonly id: string
  readonly initial: State<Written, Way>
  readonly states: ReadonlyMap<string, State<Written, Way>>
}

/** A StateMachine or a Bot, with all that follows from its nesting worked out. */
export function machineOf<Written extends WrittenState, Way extends WrittenWay>(document: {
  readonly id: string
  readonly initial: string
  readonly states: readonly Written[]
  readonly transitions: readonly Way[]
}): Machine<Written, Way> {
  const written = new Map(document.states.map((state) => [state.id, state]))
  const leaving = transitionsByState(document.transitions)
  const states = new Map<string, State<Written, Way>>()

  const build = (id: string): State<Written, Way> =>
    entryOf(states, id, () => {
      const given = required(written.get(id), `state ${id}`)
      const parent = given.parent === undefined ? undefined : build(given.parent)
      const own = leaving.get(id) ?? []
      const path = [...(parent?.path ?? [])]
      const timed = own.filter(({ afterSec }) => afterSec)
      const tried = [...own, ...(parent?.tried ?? [])]
      const task = given.task ?? parent?.task
      // Those that may be left out are put in, so that a tick reads states of one layout.
      const layout = { path, timed, tried, task, id, parent: given.parent }
      const state: State<Written, Way> = Object.assign(layout, given, { task })
      path.push(state)
      return state
    })

  for (const id of written.keys()) build(id)
  return { id: document.id, initial: build(document.initial), states }
}

function transitionsByState<Way extends WrittenWay>(transitions: readonly Way[]) {
  const byState = new Map<string, Transition<Way>[]>()
  const twins = new Map<string, number>()
  for (const transition of transitions) {
    const { id, from, to, on, when, afterSec } = transition
    const way = `${from}>${to}`
    const twin = twins.get(way) ?? 0
    twins.set(way, twin + 1)
    const key = id === undefined ? `${way}#${twin}` : `${from}:${id}`
    // Those that were left out are put in, so that a tick reads transitions of one layout.
    entryOf(byState, from, () => []).push(
      Object.assign({ key, id, from, to, on, when, afterSec }, transition),
    )
  }
  return byState
}

/** How many outer states stay entered on the way: those strictly around both ends. */
export function sharedDepth(from: { path: readonly unknown[] }, to: typeof from): number {
  const most = Math.min(from.path.length, to.path.length) - 1
  let depth = 0
  while (depth < most && from.path[depth] === to.path[depth]) depth++
  return depth
}
