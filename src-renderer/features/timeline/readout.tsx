import { grouped } from '#engine/base/limits'
import { useEffect, useRef, type FormEvent } from 'react'
import { notify } from '../../state/notices'
import { onPlayhead, playhead, usePlayback, type Reel } from '../../state/playback'
import { disposeAll } from '../../state/signal'
import { TextInput } from '../../ui/controls'
import { tickHzOf } from './ruler'
import { clockOf } from './viewport'

/** The playhead's tick, time and state hash. They change with every frame, so React is not told. */
export function Readout({ reel }: { reel: Reel }) {
  const tick = useRef<HTMLInputElement>(null)
  const time = useRef<HTMLOutputElement>(null)
  const hash = useRef<HTMLOutputElement>(null)

  useEffect(() => {
    let shown: number | undefined
    function showTick() {
      const now = playhead.sim?.tick
      if (!tick.current || !time.current || !hash.current) return
      if (now !== shown) tick.current.value = String(now ?? '')
      time.current.value = now === undefined ? 'reading…' : clockOf(now, tickHzOf(reel), 2)
      // A hash is slow to work out, so it follows. Until then none is shown, and never a stale one.
      if (now !== shown) hash.current.value = ''
      shown = now
    }
    function showHash() {
      if (hash.current)
        hash.current.value = usePlayback.getState().playing ? '' : (playhead.sim?.hash() ?? '')
    }
    showTick()
    showHash()
    return disposeAll(playhead.moved.on(showTick), onPlayhead(showHash))
  }, [reel])

  function goToTick(event: FormEvent) {
    event.preventDefault()
    const wanted = tick.current?.valueAsNumber ?? 0
    const step = reel.index.stepOfTick(wanted, playhead.step)
    if (step !== undefined) return playhead.seek(step)
    const last = reel.index.tickAt(reel.run.steps)
    notify({
      tone: 'info',
      text: `This run has no tick ${grouped(wanted)}. It ends at ${grouped(last)}.`,
    })
  }

  return (
    <form className="readout" onSubmit={goToTick}>
      <span className="muted" aria-hidden>
        Tick
      </span>
      <TextInput
        ref={tick}
        label="Tick"
        title="Type a tick and press Enter to go there"
        type="number"
        min={0}
        required
        onBlur={({ target }) => (target.value = String(playhead.sim?.tick ?? ''))}
      />
      <output ref={time} className="mono" aria-label="Game time" aria-live="off" />
      <output
        ref={hash}
        className="mono muted state-hash"
        aria-label="State hash"
        aria-live="off"
        title="The hash of the whole state at this tick. Click to select all of it."
      />
    </form>
  )
}
