import type { Value } from '../expr/value'
import type { EngineResult, Played } from '../run/result'
import type { Opening } from './opening'
import type { Session } from './session'

export interface TourRequest extends Opening {
  /** What its problems are said to be in. */
  readonly file: string
  /** Left out, it is the text that the bundle has at that path. */
  readonly text?: string | undefined
}

/** `window.gamewright`, in an exported game that was opened with `?qa=1`. */
export interface QaHooks {
  /** Plays a tour as fast as it can, and leaves the game paused at its end. */
  runTour(text: string): Promise<EngineResult>
  /** The same, with problems by site. While `shutter` is awaited, the page shows the shot. */
  playTour(request: TourRequest, shutter?: (name: string) => Promise<unknown>): Promise<Played>
  /** The value of an Expr now. */
  look(src: string): Value
  /** Where a subject of a tour stands, in pixels from the game's top left. It may be out of frame. */
  pixelOf(subject: string): readonly [x: number, y: number] | undefined
  state(): {
    readonly tick: number
    readonly hash: string
    readonly phase: Session['phase']
    readonly screen: string | null
    readonly sounding: boolean
  }
  pause(): void
  play(): void
  /** Pauses, and takes steps with the input of this moment. */
  step(count?: number): void
}
