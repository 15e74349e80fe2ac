import type { Site } from '#engine/base/diagnostic'
import { required } from '#engine/base/invariant'
import { entryOf } from '#engine/base/records'
import type { LinkedDocument } from '#engine/kit/define-document'
import type { Actions, Expr, Task } from '#engine/kit/linked'
import type { stateMachine } from '../state-machine'

export interface State {
  readonly id: string
  readonly onEnter: Actions
  readonly onExit: Actions
  /** From the outermost state down to this one. */
  readonly path: readonly State[]
  /** Its own, or else that of the nearest state around it. */
  readonly task: Task | undefined
  /** Its own transitions that have `afterSec`. */
  readonly timed: readonly Transition[]
  /** All that are tried here, in order: its own, and then each parent's. */
  readonly tried: readonly Transition[]
}

export interface Transition {
  readonly site: Site
  /** Names its wait in the state. Edits to other transitions leave it the same. */
  readonly key: string
  readonly to: string
  readonly on: string | undefined
  readonly when: Expr<boolean> | undefined
  readonly afterSec: Expr<number> | undefined
}

export interface Machine {
  readonly id: string
  readonly site: Site
  readonly initial: State
  readonly states: ReadonlyMap<string, State>
}

type Document = LinkedDocument<typeof stateMachine>

/** A StateMachine document with all that follows from its nesting worked out. */
export function machineOf(document: Document): Machine {
  const written = new Map(document.states.map((state) => [state.id, state]))
  const leaving = transitionsByState(document)
  const states = new Map<string, State>()

  const build = (id: string): State =>
    entryOf(states, id, () => {
      const { parent: parentId, task, onEnter, onExit } = required(written.get(id), `state ${id}`)
      const parent = parentId === undefined ? undefined : build(parentId)
      const own = leaving.get(id) ?? []
      const path = [...(parent?.path ?? [])]
      const state: State = {
        id,
        onEnter,
        onExit,
        path,
        task: task ?? parent?.task,
        timed: own.filter(({ afterSec }) => afterSec),
        tried: [...own, ...(parent?.tried ?? [])],
      }
      path.push(state)
      return state
    })

  for (const id of written.keys()) build(id)
  return { id: document.id, site: document.site, initial: build(document.initial), states }
}

function transitionsByState({ transitions }: Document): Map<string, Transition[]> {
  const byState = new Map<string, Transition[]>()
  const twins = new Map<string, number>()
  for (const { id, from, to, on, when, afterSec, site } of transitions) {
    const way = `${from}>${to}`
    const twin = twins.get(way) ?? 0
    twins.set(way, twin + 1)
    const key = id === undefined ? `${way}#${twin}` : `${from}:${id}`
    entryOf(byState, from, () => []).push({ site, key, to, on, when, afterSec })
  }
  return byState
}

/** How many outer states stay entered on the way: those strictly around both ends. */
export function sharedDepth(from: State, to: State): number {
  const most = Math.min(from.path.length, to.path.length) - 1
  let depth = 0
  while (depth < most && from.path[depth] === to.path[depth]) depth++
  return depth
}
