import { Failure } from '../../base/failure'
import { didYouMean } from '../../base/nearest'
import { doesSomething, widgetOf } from '../../session/choices'
import { isSavedIn } from '../../session/save-slots'
import { screensOf } from '../../session/screens'
import type { Session } from '../../session/session'
import { situationOf } from './watches'

const refusal = (message: string, hint?: string) => new Failure('tour.tap', message, hint)

/** The key that a click on a button, or on a list's row by its id or its place from 1, would give. */
export function keyToTap(session: Session, widget: string, row?: string | number): string {
  const { sim, slots, openScreen = sim.game.manifest.flow.hud } = session
  const isSaved = (slot?: string) => isSavedIn(slots, slot)
  const all = openScreen === undefined ? [] : screensOf(sim).choices(openScreen, isSaved)
  const own = all.filter(({ key }) => widgetOf(key) === widget)
  if (own.length === 0) {
    const hint = didYouMean(widget, new Set(all.map(({ key }) => widgetOf(key))))
    throw refusal(`No button or list "${widget}" is showing. ${situationOf(session)}`, hint)
  }
  const choice =
    typeof row === 'string'
      ? own.find(({ key }) => key === `${widget}/${row}`)
      : own[(row ?? 1) - 1]
  if (!choice) {
    const rows = own.map(({ key }) => key.slice(widget.length + 1)).join(', ')
    throw refusal(`"${widget}" has no row ${row}.`, rows ? `It has ${rows}.` : 'It is a button.')
  }
  if (choice.reason !== undefined) throw refusal(`"${choice.key}" is greyed: ${choice.reason}`)
  if (!doesSomething(choice)) throw refusal(`"${choice.key}" does nothing.`)
  return choice.key
}
