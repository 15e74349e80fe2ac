import { QUALITIES, type Quality } from './view'

/** Slower than a screen held to 30 frames a second. */
const SLOW_MS = 38
const FRAMES_JUDGED = 20

/** Lowers quality while most frames come slowly. It never raises it, so it cannot flicker. */
export class Governor {
  quality: Quality
  private lastMs: number | undefined
  private gaps: number[] = []

  constructor(isSlow: boolean) {
    this.quality = isSlow ? 'low' : 'full'
  }

  /** A frame of play began at this time. */
  frame(nowMs: number): void {
    if (this.lastMs !== undefined) this.gaps.push(nowMs - this.lastMs)
    this.lastMs = nowMs
    if (this.gaps.length < FRAMES_JUDGED) return
    if (this.gaps.filter((gap) => gap > SLOW_MS).length > FRAMES_JUDGED * 0.7) {
      this.quality = QUALITIES[QUALITIES.indexOf(this.quality) + 1] ?? this.quality
    }
    this.gaps = []
  }

  /** Play has stopped, so the wait for the next frame says nothing of the renderer. */
  rest(): void {
    this.lastMs = undefined
  }
}
