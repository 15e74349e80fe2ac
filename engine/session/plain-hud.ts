import { showValue } from '../expr/text'
import type { Sim } from '../sim/sim'
import type { ScreenView, WidgetView } from './screen-view'
import { shownMessage } from './widget-views'

const MESSAGE_SEC = 5
const MOST_VARIABLES = 18

const label = (id: string, text: string, anchor: WidgetView['anchor'] = 'top_left') =>
  ({ type: 'label', id, anchor, text, style: 'body', tone: 'ink' }) as const

function variables(sim: Sim): WidgetView[] {
  const all = Object.entries(sim.vars())
  const lines = all
    .slice(0, MOST_VARIABLES)
    .map(([name, value]) => label(`var.${name}`, `${name}: ${showValue(value)}`))
  const more = all.length - lines.length
  return more > 0 ? [...lines, label('more', `and ${more} more`)] : lines
}

/** The game's name, its tick and its variables, on a plate. */
function board(sim: Sim): WidgetView {
  const { id, name = id } = sim.game.manifest
  const children: WidgetView[] = [
    { ...label('name', name), style: 'heading' },
    { ...label('tick', `Tick ${sim.tick}`), style: 'caption', tone: 'cold' },
    ...variables(sim),
  ]
  const layout = {
    flow: 'column',
    align: 'stretch',
    gapEm: 0.2,
    widthEm: undefined,
    taps: undefined,
  } as const
  return { type: 'frame', id: 'board', anchor: 'top_left', plate: true, children, ...layout }
}

/** The HUD of a game that has none: its messages, its ending and, with nothing else to see, its variables. */
export function plainHud(sim: Sim): ScreenView {
  const { style, flow } = sim.game.manifest
  const widgets: WidgetView[] = style === undefined ? [board(sim)] : []
  widgets.push({
    type: 'message',
    id: 'message',
    anchor: 'bottom',
    text: shownMessage(sim, MESSAGE_SEC),
  })
  const ending = sim.outcome && (sim.outcome === 'win' ? 'won' : 'lost')
  if (ending && flow[ending] === undefined) {
    widgets.push({ ...label('ending', `You ${ending}`, 'center'), style: 'heading' })
  }
  return { id: 'hud', frame: undefined, tabs: [], widgets, canClose: false }
}
