import { clamp } from '#engine/base/maths'
import { showValue } from '#engine/expr/text'
import { useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react'
import { attempt } from '../../state/notices'
import { openRun } from './open-run'
import type { Plot, Point } from './plots'

/** The drawing is a unit square scaled by this, and stretched to its box. */
const SIDE = 100

function extent(values: readonly number[]): [low: number, high: number] {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity)
  return [least, values.reduce((a, b) => Math.max(a, b), -Infinity)]
}

const shareOf = (value: number, [low, high]: readonly [number, number]) =>
  high > low ? (value - low) / (high - low) : 0.5

function layOut({ points, isShare, bounds }: Plot) {
  const xs = extent(points.map(({ x }) => x))
  const ys = extent(isShare ? [0, 1] : [...points.map(({ y }) => y), ...bounds])
  const across = (x: number) => SIDE * shareOf(x, xs)
  const down = (y: number) => SIDE * (1 - shareOf(y, ys))
  const spots = points.map((point, place) => ({
    point,
    x: isShare ? (SIDE * (place + 0.5)) / points.length : across(point.x),
    y: down(point.y),
  }))
  return { xs, ys, across, down, spots }
}

/** A plot whose every point opens its run. Arrows move along it, and Enter opens. */
export function Chart({ plot }: { plot: Plot }) {
  const { title, figure, points, isShare, trend, bounds } = plot
  const { xs, ys, across, down, spots } = useMemo(() => layOut(plot), [plot])
  const [place, setPlace] = useState<number>()
  const chosen = place === undefined ? undefined : spots[place]
  const open = (point: Point | undefined) => point && attempt(() => openRun(point.run))

  function nearest({ clientX, clientY, currentTarget }: MouseEvent): number {
    const { left, top, width, height } = (
      currentTarget.firstElementChild ?? currentTarget
    ).getBoundingClientRect()
    const apart = spots.map(({ x, y }) =>
      Math.hypot(
        left + (x * width) / SIDE - clientX,
        isShare ? 0 : top + (y * height) / SIDE - clientY,
      ),
    )
    return apart.indexOf(extent(apart)[0])
  }

  function onKeyDown(event: KeyboardEvent) {
    const from = place ?? 0
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: spots.length }[event.key]
    if (to !== undefined) setPlace(clamp(to, 0, spots.length - 1))
    else if (event.key === 'Enter') open(chosen?.point)
    else return
    event.preventDefault()
  }

  const barWidth = (0.8 * SIDE) / spots.length
  const dots = (ok: boolean) =>
    spots.flatMap(({ point, x, y }) => (point.ok === ok ? `M${x} ${y}h0` : [])).join('')
  const label = (y: number) => (isShare ? `${y * 100}%` : showValue(Number(y.toPrecision(4))))
  return (
    <figure className="chart">
      <figcaption className="ellipsis">
        <strong>{title}</strong> <span className="muted">{chosen?.point.words ?? figure}</span>
      </figcaption>
      <div className="chart-ys">
        <span>{label(ys[1])}</span>
        {ys[0] < ys[1] && <span>{label(ys[0])}</span>}
      </div>
      <div
        className="chart-plot"
        role="slider"
        tabIndex={0}
        aria-label={`${title} by ${plot.across}`}
        aria-valuemin={0}
        aria-valuemax={points.length - 1}
        aria-valuenow={place ?? 0}
        aria-valuetext={(chosen ?? spots[0])?.point.words}
        onMouseMove={(event) => setPlace(nearest(event))}
        onMouseLeave={() => setPlace(undefined)}
        onFocus={() => setPlace(place ?? 0)}
        onBlur={() => setPlace(undefined)}
        onClick={(event) => open(points[nearest(event)])}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" aria-hidden>
          {bounds.map((bound, index) => (
            <path key={index} className="chart-bound" d={`M0 ${down(bound)}H${SIDE}`} />
          ))}
          {isShare ? (
            spots.map(({ x, y }, index) => (
              <g key={x} opacity={index === place ? 1 : 0.75}>
                <rect className="tone-error" x={x - barWidth / 2} width={barWidth} height={y} />
                <rect
                  className="tone-success"
                  x={x - barWidth / 2}
                  y={y}
                  width={barWidth}
                  height={SIDE - y}
                />
              </g>
            ))
          ) : (
            <>
              <polyline points={trend.map(({ x, y }) => `${across(x)},${down(y)}`).join(' ')} />
              <path className="chart-dots tone-success" d={dots(true)} />
              <path className="chart-dots tone-error" d={dots(false)} />
              {chosen && <path className="chart-chosen" d={`M${chosen.x} ${chosen.y}h0`} />}
            </>
          )}
        </svg>
      </div>
      <div className="chart-xs">
        <span>{showValue(xs[0])}</span>
        <span className="ellipsis">{plot.across}</span>
        <span>{showValue(plot.last)}</span>
      </div>
    </figure>
  )
}
