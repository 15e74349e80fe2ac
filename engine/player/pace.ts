/** A frame longer than this was a stall, and the game does not race to make up for it. */
const LONGEST_FRAME_MS = 250

/** Turns the times of frames into whole steps, and the share of one that is left over. */
export class Pace {
  /** How far the present frame is between the last step and the next, from 0 to 1. */
  alpha = 0
  private lastMs: number | undefined

  stepsAt(nowMs: number, stepsPerSec: number): number {
    const elapsedMs = Math.min(nowMs - (this.lastMs ?? nowMs), LONGEST_FRAME_MS)
    const due = this.alpha + (elapsedMs * stepsPerSec) / 1000
    const steps = Math.floor(due + 1e-9)
    this.lastMs = nowMs
    this.alpha = Math.max(0, due - steps)
    return steps
  }

  /** The time from now until the next frame does not count: the game is paused or hidden. */
  rest(): void {
    this.lastMs = undefined
  }
}
