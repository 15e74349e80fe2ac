import {
  Blend,
  Dices,
  Gamepad2,
  Pause,
  PencilRuler,
  Play,
  RotateCcw,
  StepBack,
  StepForward,
  MapPin,
  Volume2,
  VolumeX,
} from 'lucide-react'
import { useEffect, useState, type FormEvent } from 'react'
import { MOST_SEED } from '#engine/base/limits'
import { useBuild } from '../../state/build'
import { runCommand } from '../../state/commands'
import { useOverlay } from '../../state/overlay'
import { playhead, usePlayback } from '../../state/playback'
import { SPEEDS } from '../../state/playback/store'
import { remember, useSettings } from '../../state/settings'
import { CommandButton } from '../../ui/command-button'
import { Button, IconButton, Select, TextInput, Toolbar } from '../../ui/controls'
import { showKeys } from '../../ui/keys'
import { hasMaps, toggleEditing } from '../map-editor/commands'
import { hasFields, restart, toggleOverlay, transport } from './commands'
import { canPlacePlayer, playFromHere } from './play-from-here'

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' }
/** A seed that the dice give is short enough to say aloud. */
const ROLLED_SEEDS = 10_000

export function TransportBar() {
  const playing = usePlayback((playback) => playback.playing)
  const isLive = usePlayback((playback) => playback.isLive)
  const speed = usePlayback((playback) => playback.speed)
  const seed = usePlayback(({ reel }) => reel?.run.seed)
  const canPlace = useBuild(({ good }) => canPlacePlayer(good?.game))
  const canOverlay = useBuild(({ good }) => hasFields(good?.game))
  const hasOverlay = useOverlay(({ shown }) => shown !== '')
  const hasMap = useBuild(({ good }) => hasMaps(good?.game))
  const verb = playing ? 'Pause' : 'Play'
  return (
    <Toolbar label="Transport">
      <span className="play-button">
        <Button
          look="primary"
          icon={playing ? Pause : Play}
          title={`${verb} (${showKeys(transport.play.keys ?? '')})`}
          onClick={() => runCommand(transport.play)}
        >
          {verb}
        </Button>
      </span>
      <CommandButton command={transport.back} icon={StepBack} />
      <CommandButton command={transport.on} icon={StepForward} />
      <CommandButton command={transport.restart} icon={RotateCcw} />
      <Select
        label="Speed"
        value={speed}
        onChange={(e) => playhead.setSpeed(Number(e.target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {FRACTIONS[each] ?? each}×
          </option>
        ))}
      </Select>
      <hr />
      <CommandButton command={transport.takeOver} icon={Gamepad2} disabled={isLive} />
      <CommandButton command={playFromHere} icon={MapPin} disabled={!canPlace} />
      <CommandButton command={toggleOverlay} icon={Blend} disabled={!canOverlay && !hasOverlay} />
      {hasMap && <CommandButton command={toggleEditing} icon={PencilRuler} />}
      <span className="spacer" />
      <Seed key={seed} seed={seed ?? 0} />
      <Mute />
    </Toolbar>
  )
}

function Seed({ seed }: { seed: number }) {
  const [text, setText] = useState(String(seed))
  function submit(event: FormEvent) {
    event.preventDefault()
    restart({ seed: Number(text) })
  }
  return (
    <form className="seed" onSubmit={submit}>
      <span className="muted" aria-hidden>
        Seed
      </span>
      <TextInput
        label="Seed"
        title="Press Enter to restart on this seed"
        type="number"
        required
        min={0}
        max={MOST_SEED}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onBlur={() => setText(String(seed))}
      />
      <IconButton
        icon={Dices}
        label="Restart on a Random Seed"
        onClick={() => restart({ seed: Math.floor(Math.random() * ROLLED_SEEDS) })}
      />
    </form>
  )
}

function Mute() {
  const muted = useSettings((settings) => settings.muted === true)
  useEffect(() => {
    if (playhead.player) playhead.player.sounds.muted = muted
  }, [muted])
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label="Mute"
      aria-pressed={muted}
      onClick={() => remember('muted', !muted)}
    />
  )
}
