import { clamp } from '#engine/base/maths'

/** The steps in view, from the left edge to the right. */
export interface Span {
  readonly from: number
  readonly to: number
}

const FEWEST_STEPS = 12
const EMPTY_RUN_STEPS = 600
/** Room at each end, so that what lies at the first or last step is not cut in half. */
const MARGIN = 0.015

/** The whole of a run. One that is growing gets room ahead, so that the picture holds still. */
export function wholeSpan(steps: number, isGrowing: boolean): Span {
  const doublings = Math.max(0, Math.ceil(Math.log2(steps / EMPTY_RUN_STEPS)))
  const length = isGrowing ? EMPTY_RUN_STEPS * 2 ** doublings : Math.max(steps, FEWEST_STEPS)
  return { from: -length * MARGIN, to: length * (1 + MARGIN) }
}

function within(whole: Span, from: number, length: number): Span {
  const start = clamp(from, whole.from, whole.to - length)
  return { from: start, to: start + length }
}

/** Zooms in by a factor, keeping the step `about` where it is. Nothing means the whole run. */
export function zoomed(span: Span, whole: Span, factor: number, about: number): Span | undefined {
  const before = span.to - span.from
  const length = Math.max(FEWEST_STEPS, before / factor)
  if (length >= whole.to - whole.from) return undefined
  return within(whole, about - ((about - span.from) * length) / before, length)
}

export const panned = (span: Span, whole: Span, steps: number): Span =>
  within(whole, span.from + steps, span.to - span.from)

/** The same span if it shows the step, and otherwise one that has turned the page to it. */
export function showing(span: Span, whole: Span, step: number): Span {
  if (step >= span.from && step <= span.to) return span
  const length = span.to - span.from
  return within(whole, step - length * (step > span.to ? 0.1 : 0.9), length)
}

/** Turns steps into pixels and back. */
export class Scale {
  readonly stepsPerPx: number

  constructor(
    readonly span: Span,
    readonly widthPx: number,
  ) {
    this.stepsPerPx = (span.to - span.from) / widthPx
  }

  x(step: number): number {
    return (step - this.span.from) / this.stepsPerPx
  }

  step(x: number): number {
    return this.span.from + x * this.stepsPerPx
  }
}

const RULED_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600]
const RULE_PX = 72

/** The steps between the ruler's marks: a few ticks, or a round time. */
export function ruleEvery({ stepsPerPx }: Scale, tickHz: number): number {
  const least = stepsPerPx * RULE_PX
  const ticks = [1, 2, 5, 10, 20].filter((count) => count < tickHz)
  const rounds = [...ticks, ...RULED_SECONDS.map((seconds) => seconds * tickHz)]
  return (
    rounds.find((steps) => steps >= least) ?? Math.ceil(least / (3600 * tickHz)) * 3600 * tickHz
  )
}

/** Game time as `1:05`, or with decimals as `1:05.25`. */
export function clockOf(tick: number, tickHz: number, decimals = 0): string {
  const parts = Math.floor((tick * 10 ** decimals) / tickHz)
  const seconds = (parts % (60 * 10 ** decimals)) / 10 ** decimals
  const minutes = Math.floor(parts / (60 * 10 ** decimals))
  return `${minutes}:${seconds < 10 ? '0' : ''}${seconds.toFixed(decimals)}`
}

/** A view of a stretch of the run, with a little on each side. Nothing means the whole run. */
export function around({ from, to }: Span, whole: Span): Span | undefined {
  const length = Math.max(FEWEST_STEPS, (to - from) * 1.3)
  return length < whole.to - whole.from
    ? within(whole, (from + to - length) / 2, length)
    : undefined
}
