import type { Command } from '../sim/input-frame'
import type { Sim } from '../sim/sim'
import { screensOf } from './screens'

/** What a bot may answer the screen that the game keeps on top: its choices, or with none its way out. */
export function answersDue(sim: Sim): Command[] {
  const screens = screensOf(sim)
  const screen = screens.demanded().at(-1)
  if (screen === undefined) return []
  const choices = screens.offered(screen).map(({ command }) => command)
  if (choices.length > 0) return choices
  const back = screens.backOf(screen)
  if (back?.type === 'close') return [{ command: 'close_screen', screen }]
  return back?.type === 'command' ? [{ ...back.args, command: back.command }] : []
}
