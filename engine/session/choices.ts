import { Scope } from '../expr/value'
import type { LinkedDocument } from '../kit/define-document'
import type { screen } from '../kit/documents/screen'
import type { Command } from '../sim/input-frame'
import type { Sim } from '../sim/sim'
import { glance } from './glance'
import { rowsOf, type LinkedList } from './list-rows'
import type { ChoiceView, Widget } from './screen-view'

export type LinkedScreen = LinkedDocument<typeof screen>
export type LinkedWidget = LinkedScreen['widgets'][number]
export type Effect = NonNullable<Widget<'button'>['effect']>

/** A button or a row, with what choosing it does. */
export interface Choice extends Omit<ChoiceView, 'focused'> {
  readonly effect?: Effect | undefined
  /** The command that runs its `do`, if it has one. */
  readonly tap?: Command | undefined
  /** What its Exprs and its actions see. */
  readonly scope: Scope
  readonly verb: string | undefined
  readonly closes?: boolean
}

/** What a choice may depend on. */
export interface Circumstances {
  readonly sim: Sim
  /** With no slot: whether any is. */
  readonly isSaved: (slot?: string) => boolean
  /** For an author's preview: a hand that is empty shows the first rows of its Table. */
  readonly standsIn?: boolean
}

const STAND_IN_ROWS = 3

function rowsIn(list: LinkedList, { sim, standsIn }: Circumstances) {
  const isUndrawn = standsIn && list.hand !== undefined && sim.tables.hand(list.hand).length === 0
  return isUndrawn
    ? rowsOf({ ...list, hand: undefined }, sim).slice(0, STAND_IN_ROWS)
    : rowsOf(list, sim)
}

const OVER = 'The game is over.'

function reasonAgainst(effect: Effect | undefined, { sim, isSaved }: Circumstances) {
  if (effect?.type === 'load' || effect?.type === 'continue') {
    return isSaved('slot' in effect ? effect.slot : undefined) ? undefined : 'Nothing is saved.'
  }
  if (effect?.type !== 'command' && effect?.type !== 'save') return undefined
  if (sim.outcome) return OVER
  const receipt =
    effect.type === 'command' && sim.judge({ ...effect.args, command: effect.command })
  return receipt && !receipt.ok ? receipt.reason : undefined
}

/** A button's one choice, or a list's rows. */
export function choicesOf(screen: string, placed: LinkedWidget, now: Circumstances): Choice[] {
  const { id, widget } = placed
  if (widget.type !== 'button' && widget.type !== 'list') return []
  const acts = widget.do.list.length > 0
  const terms = (effect: Effect | undefined, scope: Scope, row?: string) => {
    const tap = { command: 'tap', screen, widget: id, ...(row !== undefined && { row }) }
    const isLate = acts && now.sim.outcome !== null && effect?.type !== 'start'
    const barred = glance(widget.enabled, scope) ? undefined : (glance(widget.reason, scope) ?? '')
    const reason = isLate ? OVER : (barred ?? reasonAgainst(effect, now))
    return { effect, scope, reason, tap: acts ? tap : undefined }
  }
  if (widget.type === 'button') {
    const label = glance(widget.text) ?? ''
    return [{ key: id, label, verb: 'Choose', ...terms(widget.effect, new Scope()) }]
  }
  return rowsIn(widget, now).map(({ id: row, command, scope, ...words }) => {
    const effect: Effect | undefined =
      command && !acts ? { type: 'command', command: command.command, args: command } : undefined
    return {
      ...words,
      ...terms(effect, scope, row),
      key: `${id}/${row}`,
      verb: glance(widget.verb),
      closes: widget.closes,
    }
  })
}

/** The button or the list that a choice's key belongs to. */
export const widgetOf = (key: string): string => key.split('/')[0] ?? key

export const doesSomething = ({ effect, tap }: Choice): boolean =>
  effect !== undefined || tap !== undefined
