import { CirclePause, CornerDownRight, X } from 'lucide-react'
import { useEffect, useRef, useState, type FormEvent } from 'react'
import { notify } from '../../state/notices'
import { playhead, usePlayback } from '../../state/playback'
import { IconButton, TextInput } from '../../ui/controls'
import type { Lane } from './lanes'
import { toggle, useTimeline } from './view'
import { valueAt, type Watch } from './watch'
import { addWatch, removeWatch } from './watches'

export function WatchInput() {
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string>()
  function submit(event: FormEvent) {
    event.preventDefault()
    const found = addWatch(text.trim())
    setProblem(found)
    if (found === undefined) setText('')
  }
  return (
    <form className="watch-input" onSubmit={submit}>
      <TextInput
        label="Watch an Expr"
        placeholder="Watch an Expr…"
        title="Such as player.health or var.score > 3. Enter plots it over the whole run."
        aria-invalid={problem !== undefined}
        required
        value={text}
        onChange={({ target }) => {
          setText(target.value)
          setProblem(undefined)
        }}
        onBlur={() => setProblem(undefined)}
      />
      {problem && (
        <p className="lane-tip tone-error" role="alert">
          {problem}
        </p>
      )}
    </form>
  )
}

function goToFirstTrue({ src, track }: Watch): void {
  const step = track?.rises.after(-1)
  if (step !== undefined) return playhead.seek(step)
  const rest = usePlayback.getState().reel?.isRead
    ? 'in this run'
    : 'as far as the run has been read'
  notify({ tone: 'info', text: `${src} is never true ${rest}.` })
}

export function WatchLabel({ lane, watch }: { lane: Lane; watch: Watch }) {
  const { src, type, problem } = watch
  const pauses = useTimeline(({ breakWatches }) => breakWatches.includes(src))
  const value = useRef<HTMLOutputElement>(null)
  useEffect(() => {
    function show() {
      if (value.current) value.current.value = problem ?? valueAt(watch, playhead.step) ?? '…'
    }
    show()
    return playhead.moved.on(show)
  }, [watch, problem])
  return (
    <li className="lane watch" style={{ top: lane.topPx, height: lane.heightPx }} aria-label={src}>
      <span className="mono ellipsis" title={src}>
        {src}
      </span>
      <output
        ref={value}
        className={`ellipsis ${problem ? 'tone-error' : ''}`}
        title={problem}
        aria-label={`Value of ${src}`}
        aria-live="off"
      />
      <span className="lane-actions">
        {type === 'bool' && (
          <>
            <IconButton
              icon={CornerDownRight}
              label={`Go to where ${src} first turns true`}
              onClick={() => goToFirstTrue(watch)}
            />
            <IconButton
              icon={CirclePause}
              label={`Pause when ${src} turns true`}
              aria-pressed={pauses}
              onClick={() => toggle('breakWatches', src)}
            />
          </>
        )}
        <IconButton icon={X} label={`Stop watching ${src}`} onClick={() => removeWatch(src)} />
      </span>
    </li>
  )
}
