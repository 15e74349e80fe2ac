import type { Game } from '#engine/sim/game'
import type { Command } from '../../feature'
import { useBuild } from '../../state/build'
import { showPanel } from '../../state/editors'
import { showOverlay, useOverlay } from '../../state/overlay'
import { hasRun, playhead, usePlayback } from '../../state/playback'
import { SPEEDS } from '../../state/playback/store'
import { remember } from '../../state/settings'
import { REPLAYS_EDITS, replaysEdits } from './follow-edits'

/** Plays, and gives the game the keyboard if the author is to steer. */
export function playNow(): void {
  playhead.play()
  if (!usePlayback.getState().isLive) return
  showPanel('preview')
  playhead.player?.focus()
}

export function restart(options: { seed?: number; title?: boolean } = {}): void {
  const game = useBuild.getState().good?.game
  const { playing, reel } = usePlayback.getState()
  if (!game) return
  playhead.restart(game, { seed: reel?.chosenSeed, ...options })
  if (playing || options.title) playNow()
}

function turnSpeed(by: number): void {
  const now = SPEEDS.findIndex((speed) => speed === usePlayback.getState().speed)
  const next = SPEEDS[now + by]
  if (next) playhead.setSpeed(next)
}

const command = (
  id: string,
  title: string,
  group: number,
  keys: string | undefined,
  run: () => unknown,
): Command => ({ id: `run.${id}`, title, menu: ['Run', group], keys, enabled: hasRun, run })

/** A game with no Style draws no ground to lay one on. */
export const hasFields = (game: Game | undefined): boolean =>
  game?.manifest.style !== undefined && game.vocabulary.fields.size > 0

let lastOverlay = ''

export const toggleOverlay: Command = {
  id: 'view.overlay',
  title: 'Overlay on the Preview',
  menu: ['View', 3],
  enabled: () => useOverlay.getState().shown !== '' || hasFields(useBuild.getState().good?.game),
  checked: () => useOverlay.getState().shown !== '',
  run() {
    const { shown } = useOverlay.getState()
    const fields = [...(useBuild.getState().good?.game.vocabulary.fields.keys() ?? [])]
    if (shown !== '') lastOverlay = shown
    else showPanel('preview')
    const next = fields.find((id) => id === lastOverlay) ?? fields[0]
    showOverlay(shown === '' ? (next ?? '') : '')
  },
}

export const transport = {
  play: command('play', 'Play or Pause', 0, 'F5', () =>
    usePlayback.getState().playing ? playhead.pause() : playNow(),
  ),
  restart: command('restart', 'Restart', 0, 'Mod+Shift+F5', () => restart()),
  title: command('title', 'Restart at the Title', 0, undefined, () => restart({ title: true })),
  takeOver: {
    ...command('take_over', 'Take Over From Here', 0, 'Shift+F5', () => {
      playhead.takeOver()
      playNow()
    }),
    enabled: () => hasRun() && !usePlayback.getState().isLive,
  },
  on: command('step', 'Step Forward', 1, 'F10', () => playhead.stepOn()),
  back: command('step_back', 'Step Back', 1, 'F9', () => playhead.seek(playhead.step - 1)),
  faster: command('faster', 'Faster', 2, 'Mod+F10', () => turnSpeed(1)),
  slower: command('slower', 'Slower', 2, 'Mod+F9', () => turnSpeed(-1)),
  replays: {
    ...command('replays_edits', 'Replay a Paused Run Under Each Edit', 2, undefined, () =>
      remember(REPLAYS_EDITS, !replaysEdits()),
    ),
    checked: () => replaysEdits(),
  },
} satisfies Record<string, Command>
