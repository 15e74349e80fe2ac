import { clamp } from '#engine/base/maths'
import { quote } from '#engine/expr/index'
import type { Game } from '#engine/sim/game'
import { MapPin, X } from 'lucide-react'
import { create } from 'zustand'
import type { Command } from '../../feature'
import { useBuild } from '../../state/build'
import { showPanel } from '../../state/editors'
import { attempt } from '../../state/notices'
import { playhead } from '../../state/playback'
import { Button, IconButton, Select, TextInput } from '../../ui/controls'
import { playNow, restart } from './commands'

interface Start {
  readonly isChoosing: boolean
  /** As typed. Empty leaves the clock alone. */
  readonly hour: string
  readonly place: string
}

export const useStart = create<Start>(() => ({ isChoosing: false, hour: '', place: '' }))
export const stopChoosing = (): void => useStart.setState({ isChoosing: false })

export const canPlacePlayer = (game: Game | undefined): boolean =>
  game?.manifest.player !== undefined && game.vocabulary.actions.has('move_to')

const hasClock = (game: Game | undefined) => game?.vocabulary.actions.has('set_clock') === true

export const playFromHere: Command = {
  id: 'run.play_from_here',
  title: 'Play From Here…',
  menu: ['Run', 0],
  keys: 'Alt+F5',
  enabled: () => canPlacePlayer(useBuild.getState().good?.game),
  run() {
    playhead.pause()
    showPanel('preview')
    useStart.setState(({ isChoosing }) => ({ isChoosing: !isChoosing }))
  },
}

/** Plays a new game, with the player staged at a point, given as an Expr, and at the chosen hour. */
export function startAt(at: string | undefined): void {
  const { hour } = useStart.getState()
  stopChoosing()
  restart()
  if (at !== undefined) playhead.stage({ action: 'move_to', target: 'player', at })
  if (hour !== '' && hasClock(playhead.sim?.game)) {
    playhead.stage({ action: 'set_clock', hour: clamp(Number(hour), 0, 23.99) })
  }
  playNow()
}

export function StartChooser() {
  const { isChoosing, hour, place } = useStart()
  const game = useBuild(({ good }) => good?.game)
  if (!isChoosing || !game) return null
  const places = [...game.names.in('place').keys()]
  return (
    <form
      className="banner start-chooser"
      aria-label="Play From Here"
      onKeyDown={({ key }) => key === 'Escape' && stopChoosing()}
      onSubmit={(event) => {
        event.preventDefault()
        attempt(() => startAt(places.includes(place) ? `place(${quote(place)})` : undefined))
      }}
    >
      <MapPin aria-hidden />
      {hasClock(game) && (
        <TextInput
          label="Hour"
          placeholder="Hour"
          type="number"
          min={0}
          max={23.99}
          step="any"
          autoFocus
          value={hour}
          onChange={({ target }) => useStart.setState({ hour: target.value })}
        />
      )}
      <span>Click a spot, or</span>
      <Select
        label="Place"
        value={place}
        onChange={(e) => useStart.setState({ place: e.target.value })}
      >
        <option value="">usual start</option>
        {places.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <Button type="submit">Start</Button>
      <IconButton icon={X} label="Cancel" onClick={stopChoosing} />
    </form>
  )
}
