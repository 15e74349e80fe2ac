import type { Sim } from '#engine/sim/sim'
import { useEffect, useState } from 'react'
import type { Dispose } from '../signal'
import { playhead } from './playhead'
import { usePlayback } from './store'

const WHILE_PLAYING_MS = 200

/** Calls back when the playhead has moved: by the next frame, or a few times a second in play. */
export function onPlayhead(listener: () => void): Dispose {
  let waiting: ReturnType<typeof setTimeout> | undefined
  const stop = playhead.moved.on(() => {
    waiting ??= setTimeout(
      () => {
        waiting = undefined
        listener()
      },
      usePlayback.getState().playing ? WHILE_PLAYING_MS : 0,
    )
  })
  return () => {
    stop()
    clearTimeout(waiting)
  }
}

/**
 * What `read` makes of the game at the playhead. It must give plain data, since the Sim moves on.
 * Keep `read` the same between renders, at module level or with `useCallback`.
 */
export function useAtPlayhead<Value>(read: (sim: Sim, step: number) => Value): Value | undefined {
  const [value, setValue] = useState<Value>()
  useEffect(() => {
    const update = () => setValue(() => playhead.sim && read(playhead.sim, playhead.step))
    update()
    return onPlayhead(update)
  }, [read])
  return value
}
