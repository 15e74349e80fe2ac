import { create } from 'zustand'
import type { Reel } from './reel'

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16] as const

/** A run that a worker is playing. */
interface Awaited {
  readonly title: string
  readonly steps: number
  readonly cancel: () => void
}

/** What changes when the author does something. What changes with every tick is in `playhead`. */
export interface Playback {
  /** The run on the timeline and in the preview. There is none until the pack has built. */
  readonly reel: Reel | undefined
  /** The one that the Player is recording. */
  readonly live: Reel | undefined
  /** The latest few, newest first, to go back to. */
  readonly reels: readonly Reel[]
  /** The run as it was before an edit, if `reel` is that run played again. */
  readonly before: Reel | undefined
  readonly playing: boolean
  /** Whether the playhead is at the end of the live run, where the author has the controls. */
  readonly isLive: boolean
  readonly speed: number
  readonly awaited: Awaited | undefined
  /** The id of the entity that was picked in the preview or on the timeline. */
  readonly entity: string | undefined
  /** The event that was picked, as its number in `reel.index`. */
  readonly event: number | undefined
}

export const usePlayback = create<Playback>(() => ({
  reel: undefined,
  live: undefined,
  reels: [],
  before: undefined,
  playing: false,
  isLive: false,
  speed: 1,
  awaited: undefined,
  entity: undefined,
  event: undefined,
}))

export const hasRun = (): boolean => usePlayback.getState().reel !== undefined
