import { grouped } from '#engine/base/limits'
import type { Painter } from './painter'
import { clockOf, ruleEvery, type Scale } from '../viewport'

function ruledSteps(scale: Scale, every: number): number[] {
  const first = Math.max(0, Math.ceil(scale.span.from / every))
  const count = Math.floor(scale.span.to / every) - first + 1
  return Array.from({ length: count }, (_, index) => (first + index) * every)
}

/** Marks game time or, when zoomed in to less than seconds, ticks. */
export function paintRuler(
  { pen, scale, inks, steps }: Painter,
  heightPx: number,
  tickHz: number,
  tickAt: (step: number) => number,
): void {
  const every = ruleEvery(scale, tickHz)
  for (const step of ruledSteps(scale, every)) {
    const x = Math.round(scale.x(step))
    const tick = tickAt(step) + Math.max(0, step - steps)
    pen.fillStyle = inks.rule
    pen.fillRect(x, 6, 1, heightPx)
    pen.fillRect(Math.round(scale.x(step + every / 2)), heightPx - 4, 1, 4)
    pen.fillStyle = inks.muted
    const label = every < tickHz ? grouped(tick) : clockOf(tick, tickHz)
    const fits = x + 5 + pen.measureText(label).width <= scale.widthPx
    if (fits) pen.fillText(label, x + 5, heightPx / 2 + 1)
  }
}

/** The ruler's lines behind the lanes, and a veil over the time that the run does not reach. */
export function paintGrid({ pen, scale, inks, steps }: Painter, heightPx: number, tickHz: number) {
  pen.fillStyle = inks.grid
  for (const step of ruledSteps(scale, ruleEvery(scale, tickHz))) {
    pen.fillRect(Math.round(scale.x(step)), 0, 1, heightPx)
  }
  pen.fillStyle = inks.band
  pen.globalAlpha = 0.5
  pen.fillRect(Math.max(0, scale.x(steps)), 0, scale.widthPx, heightPx)
  pen.globalAlpha = 1
}

/** Marks the step at which a run first differs from what it was before an edit, and all after. */
export function paintParting({ pen, scale, inks }: Painter, heightPx: number, step?: number): void {
  if (step === undefined) return
  const x = Math.round(scale.x(step))
  pen.fillStyle = inks.ghost
  pen.fillRect(x - 1, 0, 2, heightPx)
  pen.globalAlpha = 0.07
  pen.fillRect(Math.max(0, x), 0, scale.widthPx, heightPx)
  pen.globalAlpha = 1
}
