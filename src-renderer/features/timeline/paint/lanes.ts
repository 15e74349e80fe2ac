import type { PointLane, SpanLane } from '#engine/run/trace/lanes'
import { familyOf, seriesOf } from '../series'
import type { Lane } from '../lanes'
import { paintPlot } from './plot'
import type { Painter } from './painter'
import type { Scale } from '../viewport'

// Nothing here visits more than a few things for each pixel, however many the run holds.

const BUCKET_PX = 2
/** With more than one to this many pixels, points are drawn as a histogram. */
const CROWDED_PX = 6
const SHORTEST_LABEL_PX = 22
export const THUMBNAIL_PX = { width: 64, height: 36 }

const inkOf = ({ inks }: Painter, name: string) =>
  inks.series[seriesOf(familyOf(name))] ?? inks.accent

/** Draws a lane with its top left at the pen's origin. */
export function paintLane(painter: Painter, { track, label, heightPx }: Lane): void {
  const { inks } = painter
  switch (track.type) {
    case 'events':
      return paintPoints(painter, track.points, heightPx, (event) =>
        inkOf(painter, track.kind ?? painter.kindOf(event)),
      )
    case 'changes':
      return paintPoints(painter, track.points, heightPx, () => inks.muted)
    case 'problems':
      return paintPoints(painter, track.points, heightPx, (item) =>
        track.points.list[item]?.severity === 'error' ? inks.error : inks.warning,
      )
    case 'shots':
      return paintShots(painter, track.points)
    case 'tour':
    case 'spans':
      return paintSpans(painter, track.spans, heightPx)
    case 'watch': {
      const { type, track: values } = track.watch
      const upTo = { ...painter, steps: values?.steps ?? 0 }
      if (!values) return undefined
      if (type !== 'number') return paintSpans(upTo, values.spans, heightPx)
      return paintPlot(upTo, values.numbers, heightPx, inkOf(painter, label.replaceAll('.', '')))
    }
    case 'overview':
      return track.all.forEach((spans) => paintOverview(painter, spans, heightPx))
    default:
  }
}

function inView({ span }: Scale, points: PointLane): [first: number, end: number] {
  return [points.countUpTo(span.from - 1), points.countUpTo(span.to)]
}

function paintPoints(
  painter: Painter,
  points: PointLane,
  heightPx: number,
  inkAt: (item: number) => string,
): void {
  const { pen, scale } = painter
  const [first, end] = inView(scale, points)
  if (end - first > scale.widthPx / CROWDED_PX)
    return paintDensity(painter, points, heightPx, inkAt)
  for (let position = first; position < end; position++) {
    const [x, y, radius] = [scale.x(points.stepAt(position)), heightPx / 2, 4]
    pen.fillStyle = inkAt(points.itemAt(position))
    pen.beginPath()
    pen.moveTo(x - radius, y)
    pen.lineTo(x, y - radius)
    pen.lineTo(x + radius, y)
    pen.lineTo(x, y + radius)
    pen.fill()
  }
}

/** Each bar takes the colour of the first thing in it. */
function paintDensity(
  { pen, scale }: Painter,
  points: PointLane,
  heightPx: number,
  inkAt: (item: number) => string,
): void {
  const buckets = Math.ceil(scale.widthPx / BUCKET_PX)
  const counts = points.density(scale.span.from, scale.step(buckets * BUCKET_PX), buckets)
  const most = Math.max(2, ...counts)
  let position = points.countUpTo(Math.ceil(scale.span.from) - 1)
  counts.forEach((count, bucket) => {
    if (count === 0) return
    const height = 4 + ((heightPx - 9) * Math.log(count)) / Math.log(most)
    pen.fillStyle = inkAt(points.itemAt(position))
    pen.fillRect(bucket * BUCKET_PX, (heightPx - height) / 2, BUCKET_PX - 0.5, height)
    position += count
  })
}

function barsOf({ scale, steps }: Painter, spans: SpanLane) {
  const grain = Math.floor(scale.stepsPerPx * BUCKET_PX)
  return spans.between(scale.span.from, scale.span.to, grain).map(({ from, to, label }) => {
    const left = Math.max(-4, scale.x(from))
    const right = Math.min(scale.widthPx + 4, scale.x(Math.min(to, steps)))
    return { left, width: Math.max(1.5, right - left - 1), label }
  })
}

function paintSpans(painter: Painter, spans: SpanLane, heightPx: number): void {
  const { pen, inks } = painter
  for (const { left, width, label } of barsOf(painter, spans)) {
    pen.fillStyle = inkOf(painter, label)
    pen.globalAlpha = 0.26
    pen.fillRect(left, 2, width, heightPx - 4)
    pen.globalAlpha = 1
    pen.fillRect(left, 2, 1.5, heightPx - 4)
    if (width < SHORTEST_LABEL_PX) continue
    const start = Math.max(0, left) + 5
    pen.fillStyle = inks.text
    pen.fillText(fitted(pen, label, left + width - start - 2), start, heightPx / 2 + 0.5)
  }
}

function paintOverview(painter: Painter, spans: SpanLane, heightPx: number): void {
  const { pen } = painter
  for (const { left, width, label } of barsOf(painter, spans)) {
    pen.fillStyle = inkOf(painter, label)
    pen.globalAlpha = width > SHORTEST_LABEL_PX / 4 ? 0.5 : 1
    pen.fillRect(left, heightPx / 2 - 3, width, 6)
  }
  pen.globalAlpha = 1
}

/** Where a shot's thumbnail starts: centred on its step, unless that would cut it off. */
const thumbnailLeft = (scale: Scale, step: number): number =>
  Math.max(0, Math.min(scale.x(step) - THUMBNAIL_PX.width / 2, scale.widthPx - THUMBNAIL_PX.width))

function paintShots({ pen, scale, inks, thumbnail }: Painter, shots: PointLane): void {
  const { width, height } = THUMBNAIL_PX
  let step = shots.after(scale.span.from - 1)
  while (step !== undefined && step <= scale.span.to) {
    const left = Math.round(thumbnailLeft(scale, step))
    const picture = thumbnail(step)
    pen.fillStyle = inks.rule
    pen.fillRect(left - 1, 2, width + 2, height + 2)
    pen.fillRect(scale.x(step) - 1, height + 4, 2, 4)
    if (picture) pen.drawImage(picture, left, 3, width, height)
    step = shots.after(step + (scale.stepsPerPx * width) / 4)
  }
}

function fitted(pen: CanvasRenderingContext2D, text: string, roomPx: number): string {
  const { width } = pen.measureText(text)
  if (width <= roomPx) return text
  const kept = Math.floor(((roomPx - 8) * text.length) / width)
  return kept < 2 ? '' : `${text.slice(0, kept).trimEnd()}…`
}
