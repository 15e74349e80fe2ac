import type { DocumentOf } from '#engine/kit/define-document'
import type { stateMachine } from '#kits/brain_fsm/state-machine'
import type { Chart } from '../../ui/graph/layout'

type Machine = DocumentOf<typeof stateMachine>

function conditionsOf({ on, when, afterSec }: Machine['transitions'][number]): string[] {
  const after = typeof afterSec === 'number' ? `${afterSec} s` : afterSec
  return Object.entries({ on, when, after }).flatMap(([word, held]) =>
    held === undefined ? [] : `${word} ${held}`,
  )
}

export const chartOf = ({ id, initial, states, transitions }: Machine): Chart => ({
  initial,
  nodes: states.map((state) => ({
    id: state.id,
    site: `${id}#states/${state.id}/id`,
    parent: state.parent,
    under: state.task?.task,
  })),
  edges: transitions.map((transition, index) => ({
    from: transition.from,
    to: transition.to,
    site: `${id}#transitions/${transition.id ?? index}`,
    conditions: conditionsOf(transition),
  })),
})
