import { screen as screenKind } from '#engine/kit/documents/screen'
import { screensOf } from '#engine/session/screens'
import type { Handlers, KitContext } from '#engine/sim/kit-sim'
import type core from '../kit'
import type { screenWords } from '../screens'

export function screenHandlers({ sim, emit }: KitContext<typeof core>) {
  const { screens } = sim
  /** The screen whose `do` is running. It is set only within one command. */
  let tapped: string | undefined
  return {
    actions: {
      open_screen({ screen, pause = sim.game.get(screenKind, screen).pauses, closable }) {
        return () => screens.open(screen, { pause, closable })
      },
      close_screen: (params) => () => {
        const screen = params.screen ?? tapped ?? screens.top
        if (screen !== undefined) screens.close(screen)
      },
      save_game:
        ({ slot }) =>
        () =>
          emit['game.saved']({ slot }),
    },
    functions: { screen_open: (screen) => screens.isOpen(screen) },
    commands: {
      tap({ screen, widget, row }) {
        const found = screensOf(sim).tappable(screen, widget, row)
        if (!found) return { reason: 'That is not showing.' }
        const { choice, actions } = found
        if (choice.reason !== undefined) return { reason: choice.reason }
        return {
          commit() {
            emit['screen.tapped']({ screen, widget, row })
            if (choice.closes || choice.effect?.type === 'close') screens.close(screen)
            tapped = screen
            actions.run(choice.scope)
            tapped = undefined
          },
        }
      },
      close_screen({ screen }) {
        if (screen !== screens.top) return { reason: 'That is not showing.' }
        const isOffered = screens.all.get(screen)?.closable || screensOf(sim).offersClose(screen)
        return isOffered ? { commit: () => screens.close(screen) } : { reason: 'Choose first.' }
      },
    },
  } satisfies Handlers<typeof screenWords>
}
