import { clamp } from '../base/maths'
import { showValue } from '../expr/text'
import { item } from '../kit/documents/entities'
import type { Sim } from '../sim/sim'
import {
  choicesOf,
  type Choice,
  type Circumstances,
  type LinkedScreen,
  type LinkedWidget,
} from './choices'
import { glance } from './glance'
import type { ChoiceView, WidgetContent, WidgetView } from './screen-view'

/** More would not fit on a screen, so past this each cell stands for more. */
const MOST_CELLS = 60

interface Moment extends Circumstances {
  readonly focus: string | undefined
}

/** The visible widgets directly inside a frame, or with no `parent` those on the screen itself. */
export const shownIn = ({ widgets }: LinkedScreen, parent?: string): LinkedWidget[] =>
  widgets.filter((placed) => placed.parent === parent && glance(placed.visible))

export function shownMessage({ message, tick, game }: Sim, holdSec: number): string {
  const age = message ? tick - message.tick : -1
  return message && age >= 0 && age < game.ticks(holdSec) ? message.text : ''
}

function cellShares(value: number, max: number, perCell: number): number[] {
  const each = Math.max(perCell, max / MOST_CELLS)
  const length = Math.max(0, Math.ceil(max / each - 1e-9))
  return Array.from({ length }, (_, cell) => clamp(value / each - cell, 0, 1))
}

function viewOf(
  { key, label, detail, note, count, icon, reason }: Choice,
  now: Moment,
): ChoiceView {
  return { key, label, detail, note, count, icon, reason, focused: key === now.focus }
}

/** What a label with no `text` says: its number or, as a title, the game's name. */
function unworded({ bind }: LinkedWidget, { game: { manifest } }: Sim): string {
  if (!bind) return manifest.name ?? manifest.id
  const value = glance(bind)
  return value === undefined ? '' : showValue(value)
}

function contentOf(
  screen: LinkedScreen,
  placed: LinkedWidget,
  now: Moment,
): WidgetContent | undefined {
  const { widget } = placed
  const bound = glance(placed.bind)
  switch (widget.type) {
    case 'frame': {
      const { site: _site, ...layout } = widget
      const children = widgetViews(screen, now, placed.id)
      return children.length === 0 ? undefined : { ...layout, children }
    }
    case 'label': {
      const { type, style, tone } = widget
      const text = widget.text ? glance(widget.text) : unworded(placed, now.sim)
      return text ? { type, style, tone, text } : undefined
    }
    case 'bar': {
      const max = glance(widget.max) ?? 0
      const share = max > 0 ? clamp((bound ?? 0) / max, 0, 1) : 0
      return { type: 'bar', tone: widget.tone, share }
    }
    case 'cells': {
      const shares = cellShares(bound ?? 0, glance(widget.max) ?? 0, widget.perCell)
      return { type: 'cells', tone: widget.tone, shares }
    }
    case 'list': {
      const rows = choicesOf(screen.id, placed, now).map((choice) => viewOf(choice, now))
      return { type: 'list', layout: widget.layout, rows, empty: glance(widget.empty) ?? '' }
    }
    case 'icon': {
      const { type, sizeEm, tone } = widget
      const icon = now.sim.game.find(item, glance(widget.item))?.icon ?? widget.icon
      return icon === undefined ? undefined : { type, sizeEm, tone, icon }
    }
    case 'picture': {
      const { type, picture, widthEm, fills } = widget
      return { type, picture, widthEm, fills }
    }
    case 'hint': {
      const text = glance(widget.text)
      return text ? { type: 'hint', action: widget.action, text } : undefined
    }
    case 'button': {
      const [choice] = choicesOf(screen.id, placed, now)
      return choice && { type: 'button', choice: viewOf(choice, now) }
    }
    case 'message':
      return { type: 'message', text: shownMessage(now.sim, widget.holdSec) }
  }
}

/** A screen's widgets as they stand now. One with nothing to show is left out. */
export function widgetViews(screen: LinkedScreen, now: Moment, parent?: string): WidgetView[] {
  return shownIn(screen, parent).flatMap((placed) => {
    const content = contentOf(screen, placed, now)
    return content ? [{ ...content, id: placed.id, anchor: placed.anchor }] : []
  })
}
