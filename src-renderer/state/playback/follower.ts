import type { Playback } from '#engine/run/playback'
import type { Mark, Run, RunObserver } from '#engine/run/run'
import type { InputFrame } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'

const STEPS_AT_A_TIME = 25

/**
 * Shows an observer every step of a run, once and in order. It plays the run from its start by
 * itself and, once it has caught up, passes on whatever a Recorder adds.
 */
export class Follower implements RunObserver {
  private playback: Playback | undefined

  constructor(
    private readonly observer: RunObserver,
    private readonly run: Run,
    playback: Playback,
  ) {
    this.playback = playback
    this.readTo(0)
  }

  get isCaughtUp(): boolean {
    return this.playback === undefined
  }

  read(hasTime: () => boolean): void {
    while (this.playback && hasTime()) this.readTo(this.playback.step + STEPS_AT_A_TIME)
  }

  stepped(sim: Sim, step: number, frame: InputFrame): void {
    if (this.isCaughtUp) this.observer.stepped?.(sim, step, frame)
  }

  marked(sim: Sim, mark: Mark): void {
    if (this.isCaughtUp) this.observer.marked?.(sim, mark)
  }

  private readTo(step: number): void {
    this.playback?.playTo(Math.min(step, this.run.steps), this.observer)
    if (step >= this.run.steps) this.playback = undefined
  }
}
