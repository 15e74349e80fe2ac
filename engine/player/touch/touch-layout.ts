import { screen } from '../../kit/documents/screen'
import type { WidgetView } from '../../session/screen-view'
import type { Game } from '../../sim/game'
import { isSteering } from '../../sim/input-frame'
import { Controls, isForScreens } from '../controls'
import { wordsOf } from '../words'

export interface TouchButton {
  readonly action: string
  readonly label: string
}

export interface TouchLayout {
  readonly hasStick: boolean
  /** Under the right thumb, the first nearest. */
  readonly buttons: readonly TouchButton[]
  /** Along the top: the actions that open screens. */
  readonly tabs: readonly TouchButton[]
}

/** The touch controls that a game's InputMap calls for. */
export function touchLayout(game: Game): TouchLayout {
  const { actions } = Controls.of(game)
  const screens = game.all(screen)
  const openers = screens.map(({ id, opensWith }) =>
    id === game.manifest.flow.pause ? (opensWith ?? 'pause') : opensWith,
  )
  // Screens are worked by touching them. With none, `confirm` and `back` must be the game's own.
  const isWanted = (id: string) => !isSteering(id) && !(isForScreens(id) && screens.length > 0)
  const all = actions.flatMap(({ id, touch = isWanted(id) ? wordsOf(id) : '' }) =>
    touch === '' ? [] : [{ action: id, label: touch }],
  )
  return {
    hasStick: actions.some(({ id }) => isSteering(id)),
    buttons: all.filter(({ action }) => !openers.includes(action)),
    tabs: all.filter(({ action }) => openers.includes(action)),
  }
}

/** What a hint shows for an action's control, where a key's name would be. */
export function touchCapOf({ buttons }: TouchLayout, id: string): string | undefined {
  return isSteering(id) ? 'stick' : buttons.find(({ action }) => action === id)?.label
}

/** A screen's widgets, less its hints for the actions that have a tab, and frames that held only those. */
export function withoutTabHints(widgets: readonly WidgetView[], layout: TouchLayout): WidgetView[] {
  return widgets.flatMap((view): WidgetView[] => {
    if (view.type === 'hint' && layout.tabs.some(({ action }) => action === view.action)) return []
    if (view.type !== 'frame') return [view]
    const children = withoutTabHints(view.children, layout)
    return children.length > 0 ? [{ ...view, children }] : []
  })
}
