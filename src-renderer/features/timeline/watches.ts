import { isList } from '#engine/base/json'
import { checkWatch, WatchTrack } from '#engine/run/watch'
import { create } from 'zustand'
import { usePack } from '../../state/pack'
import { playhead, usePlayback, type Reel } from '../../state/playback'
import { remember, useSettings } from '../../state/settings'
import { disposeAll, type Dispose } from '../../state/signal'
import type { Watch } from './watch'

/** The author's watches, over the run that is shown. */
export const useWatches = create<{ reel?: Reel | undefined; watches: readonly Watch[] }>(() => ({
  watches: [],
}))

const settingKey = () => `watches:${usePack.getState().pack?.dir}`

function sources(): string[] {
  const stored = useSettings.getState()[settingKey()]
  return isList(stored) ? stored.filter((src) => typeof src === 'string') : []
}

function watchOn(reel: Reel, src: string): Watch {
  const checked = checkWatch(reel.game, src)
  if ('problem' in checked) {
    return { src, problem: `${checked.problem.message} ${checked.problem.hint ?? ''}`.trim() }
  }
  return { src, type: checked.type, track: new WatchTrack(src) }
}

function update(): void {
  const { reel } = usePlayback.getState()
  const last = useWatches.getState()
  const kept = (src: string) =>
    last.watches.find((watch) => last.reel === reel && watch.src === src)
  const watches = reel ? sources().map((src) => kept(src) ?? watchOn(reel, src)) : []
  for (const watch of last.watches) {
    if (watch.track && !watches.includes(watch)) last.reel?.unfollow(watch.track)
  }
  for (const watch of watches) {
    if (watch.track && !last.watches.includes(watch)) reel?.follow(watch.track)
  }
  useWatches.setState({ reel, watches })
  playhead.read()
}

/** Gives why it cannot be watched, if it cannot. */
export function addWatch(src: string): string | undefined {
  const { reel } = usePlayback.getState()
  const problem = reel && watchOn(reel, src).problem
  if (problem !== undefined) return problem
  remember(settingKey(), [...new Set([...sources(), src])])
  update()
  return undefined
}

export function removeWatch(src: string): void {
  remember(
    settingKey(),
    sources().filter((other) => other !== src),
  )
  update()
}

export function keepWatches(): Dispose {
  update()
  return disposeAll(
    usePlayback.subscribe(({ reel }, last) => reel !== last.reel && update()),
    () => useWatches.setState({ reel: undefined, watches: [] }),
  )
}
