import type { LinkedDocument } from '../kit/define-document'
import type { screen } from '../kit/documents/screen'
import type { Sim } from '../sim/sim'
import { glance } from './glance'
import type { ChoiceView, Widget } from './screen-view'

export type LinkedScreen = LinkedDocument<typeof screen>
export type LinkedWidget = LinkedScreen['widgets'][number]
export type Effect = Widget<'button'>['effect']

/** A button or a row, with what choosing it does. */
export interface Choice extends Omit<ChoiceView, 'focused'> {
  readonly effect?: Effect
  readonly verb: string | undefined
  readonly closes?: boolean
}

/** What a choice may depend on. */
export interface Circumstances {
  readonly sim: Sim
  readonly isSaved: (slot: string) => boolean
}

function reasonAgainst(effect: Effect | undefined, { sim, isSaved }: Circumstances) {
  if (effect?.type === 'load') return isSaved(effect.slot) ? undefined : 'Nothing is saved.'
  if (effect?.type !== 'command' && effect?.type !== 'save') return undefined
  if (sim.outcome) return 'The game is over.'
  const receipt =
    effect.type === 'command' && sim.judge({ ...effect.args, command: effect.command })
  return receipt && !receipt.ok ? receipt.reason : undefined
}

/** A button's one choice, or a list's rows. */
export function choicesOf({ id, widget }: LinkedWidget, now: Circumstances): Choice[] {
  if (widget.type === 'button') {
    const { text, effect } = widget
    const reason = reasonAgainst(effect, now)
    return [{ key: id, label: glance(text) ?? '', effect, reason, verb: 'Choose' }]
  }
  if (widget.type !== 'list') return []
  return now.sim.rows(widget.rows).map(({ id: row, command, ...words }) => {
    const effect =
      command && ({ type: 'command', command: command.command, args: command } as const)
    const reason = reasonAgainst(effect, now)
    return {
      ...words,
      key: `${id}/${row}`,
      effect,
      reason,
      verb: glance(widget.verb),
      closes: widget.closes,
    }
  })
}
