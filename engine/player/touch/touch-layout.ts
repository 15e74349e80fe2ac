import { screen } from '../../kit/documents/screen'
import type { Game } from '../../sim/game'
import { Controls, isForScreens, isSteering } from '../controls'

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
  const all = actions.flatMap(({ id, touch = isWanted(id) ? id.replaceAll('_', ' ') : '' }) =>
    touch === '' ? [] : [{ action: id, label: touch }],
  )
  return {
    hasStick: actions.some(({ id }) => isSteering(id)),
    buttons: all.filter(({ action }) => !openers.includes(action)),
    tabs: all.filter(({ action }) => openers.includes(action)),
  }
}
