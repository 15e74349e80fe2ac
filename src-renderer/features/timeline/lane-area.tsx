import { firstAbove } from '#engine/run/bisect'
import { useVirtualizer } from '@tanstack/react-virtual'
import {
  useCallback,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type MouseEvent,
} from 'react'
import { revealSite } from '../../state/build'
import { reveal } from '../../state/editors'
import { playhead, usePlayback, type Reel } from '../../state/playback'
import { tourLine } from '../../state/playback/tour-lines'
import { goToEvent } from './event-steps'
import { scrub, useWheel, xOf } from './gestures'
import { hitIn, type Hit } from './hit'
import { LaneLabel } from './lane-label'
import type { Lane } from './lanes'
import { paintLane } from './paint/lanes'
import { paintGrid, paintParting } from './paint/ruler'
import type { Painter } from './paint/painter'
import { tickHzOf } from './ruler'
import { scaleOf, useCanvas } from './use-canvas'
import { useTimeline, wholeRun } from './view'
import { around } from './viewport'

const laneIndexAt = (lanes: readonly Lane[], y: number) =>
  firstAbove(lanes.length, (index) => lanes[index]?.topPx, y) - 1

const scrolledBy = (canvas: Element) => canvas.closest('.lanes')?.scrollTop ?? 0

function paintLanes(painter: Painter, canvas: HTMLElement, reel: Reel, lanes: readonly Lane[]) {
  const { pen, scale, inks } = painter
  const [top, height] = [scrolledBy(canvas), canvas.clientHeight]
  paintGrid(painter, height, tickHzOf(reel))
  paintParting(painter, height, reel.source.comparison?.parting?.step)
  for (const lane of lanes.slice(
    Math.max(0, laneIndexAt(lanes, top)),
    laneIndexAt(lanes, top + height) + 1,
  )) {
    pen.save()
    pen.translate(0, lane.topPx - top)
    pen.fillStyle = inks.grid
    if (!lane.isInGroup && lane.topPx > 0) pen.fillRect(0, 0, scale.widthPx, 1)
    paintLane(painter, lane)
    pen.restore()
  }
  pen.fillStyle = inks.playhead
  pen.fillRect(Math.round(scale.x(playhead.step)), 0, 1, height)
}

function follow({ step, event, site, tourLine: line }: Hit, lane: Lane): void {
  const place = line === undefined ? undefined : tourLine(line)
  if (lane.entity !== undefined) usePlayback.setState({ entity: lane.entity })
  if (event !== undefined) goToEvent(event)
  else if (step !== undefined) playhead.seek(step)
  if (site !== undefined) revealSite(site)
  if (place) reveal(place, { focus: false })
}

/** The lanes' names, and beside them one canvas that draws those in view. */
export function LaneArea({ reel, lanes }: { reel: Reel; lanes: readonly Lane[] }) {
  const scroller = useRef<HTMLDivElement>(null)
  const virtual = useVirtualizer({
    count: lanes.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => lanes[index]?.heightPx ?? 0,
    getItemKey: useCallback((index: number) => lanes[index]?.id ?? index, [lanes]),
    overscan: 10,
  })
  return (
    <div ref={scroller} className="lanes">
      <ul aria-label="Lanes" style={{ height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, key }) => {
          const lane = lanes[index]
          return lane && <LaneLabel key={key} lane={lane} />
        })}
      </ul>
      <LaneCanvas reel={reel} lanes={lanes} />
    </div>
  )
}

function LaneCanvas({ reel, lanes }: { reel: Reel; lanes: readonly Lane[] }) {
  const [tip, setTip] = useState<{ words: string; x: number; y: number; width: number }>()
  const isBlank = useSyncExternalStore(playhead.moved.on, () => reel.run.steps === 0)
  const pressedAt = useRef(0)
  const ref = useCanvas(
    reel,
    useCallback((painter, canvas) => paintLanes(painter, canvas, reel, lanes), [reel, lanes]),
  )
  useWheel(ref)
  useEffect(() => useTimeline.subscribe(() => setTip(undefined)), [])

  function under(event: MouseEvent) {
    const canvas = event.currentTarget
    const y = event.clientY - canvas.getBoundingClientRect().top + scrolledBy(canvas)
    const lane = lanes[laneIndexAt(lanes, y)]
    if (!lane || y > lane.topPx + lane.heightPx) return undefined
    const hit = hitIn(lane, reel.index, scaleOf(canvas), xOf(event, canvas))
    return hit && { hit, lane }
  }

  return (
    <div className="lane-canvas">
      <canvas
        ref={ref}
        aria-hidden
        onPointerDown={(event) => {
          pressedAt.current = event.clientX
          scrub(event)
        }}
        onPointerMove={(event) => {
          const words = event.buttons === 0 ? under(event)?.hit.words : undefined
          const { top, width } = event.currentTarget.getBoundingClientRect()
          const y = event.clientY - top
          setTip(
            words === undefined
              ? undefined
              : { words, x: xOf(event, event.currentTarget), y, width },
          )
          scrub(event)
        }}
        onPointerLeave={() => setTip(undefined)}
        onClick={(event) => {
          const found = Math.abs(event.clientX - pressedAt.current) < 3 ? under(event) : undefined
          if (found) follow(found.hit, found.lane)
        }}
        onDoubleClick={(event) => {
          const span = under(event)?.hit.span
          if (span) useTimeline.setState({ zoom: around(span, wholeRun()) })
        }}
      />
      {isBlank && (
        <p className="lane-hint">Press Play or run a tour, and what happens is laid out here.</p>
      )}
      {tip && <Tip {...tip} />}
    </div>
  )
}

function Tip({ words, x, y, width }: { words: string; x: number; y: number; width: number }) {
  const side = x < width / 2 ? { left: x + 10 } : { right: width - x + 10 }
  return (
    <div className="lane-tip ellipsis" style={{ ...side, top: y < 40 ? y + 14 : y - 32 }}>
      {words}
    </div>
  )
}
