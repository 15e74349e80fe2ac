import { QUALITIES, type Quality } from './view'

/** Slower than a screen held to 30 frames a second. */
const SLOW_MS = 38
/** At the lowest quality, the picture shrinks until it keeps 20 frames a second. */
const TOO_SLOW_MS = 50
const SCALES = [1, 0.85, 0.7]
const FRAMES_JUDGED = 20

/** Lowers quality while most frames come slowly. It never raises it, so it cannot flicker. */
export class Governor {
  quality: Quality
  /** The share of the quality's width and height that is drawn. */
  scale = 1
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
    const mostlyOver = (ms: number) =>
      this.gaps.filter((gap) => gap > ms).length > FRAMES_JUDGED * 0.7
    const lower = QUALITIES[QUALITIES.indexOf(this.quality) + 1]
    if (lower && mostlyOver(SLOW_MS)) this.quality = lower
    else if (!lower && mostlyOver(TOO_SLOW_MS))
      this.scale = SCALES[SCALES.indexOf(this.scale) + 1] ?? this.scale
    this.gaps = []
  }

  /** Play has stopped, so the wait for the next frame says nothing of the renderer. */
  rest(): void {
    this.lastMs = undefined
  }
}
