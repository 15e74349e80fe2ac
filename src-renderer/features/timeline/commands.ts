import type { Command } from '../../feature'
import { useBuild } from '../../state/build'
import { reveal, useEditors } from '../../state/editors'
import { hasRun, playhead, playPlan, usePlayback } from '../../state/playback'
import { seekToLine, stepsOfLine, tourLine } from '../../state/playback/tour-lines'
import { stepToEvent } from './event-steps'
import { zoomBy, zoomOut } from './view'

/** The tour in the editor, or else the one on the timeline, or else the pack's first. */
function tourToRun(): string | undefined {
  const tours = Object.entries(useBuild.getState().good?.sourceMap.tours ?? {})
  const { active } = useEditors.getState()
  // A tour that is newer than the last good build is still the one that is meant.
  const unbuilt = active?.endsWith('.tour') ? active : undefined
  const [inEditor = unbuilt] = tours.find(([, file]) => file === active) ?? []
  return inEditor ?? usePlayback.getState().reel?.tour ?? tours[0]?.[0]
}

function cursorLine(): [path: string, line: number] {
  const { cursor } = useEditors.getState()
  return [cursor?.path ?? '', cursor?.line ?? 0]
}

const move = (id: string, title: string, run: () => void, keys?: string): Command => ({
  id: `timeline.${id}`,
  title,
  menu: ['Run', 1],
  keys,
  enabled: hasRun,
  run,
})

const look = (id: string, title: string, run: () => void): Command => ({
  ...move(id, title, run),
  menu: undefined,
})

export const timelineCommands = {
  next: move('next_event', 'Next Event', () => stepToEvent(1), 'Alt+F10'),
  previous: move('previous_event', 'Previous Event', () => stepToEvent(-1), 'Alt+F9'),
  start: move('start', 'Go to Start of Run', () => playhead.seek(0)),
  end: move('end', 'Go to End of Run', () => playhead.seek(Infinity)),
  zoomIn: look('zoom_in', 'Zoom Timeline In', () => zoomBy(2)),
  zoomOut: look('zoom_out', 'Zoom Timeline Out', () => zoomBy(0.5)),
  fit: look('fit', 'Show the Whole Run', zoomOut),
  tour: {
    id: 'timeline.run_tour',
    title: 'Run Tour',
    menu: ['Run', 3],
    keys: 'F6',
    enabled: () => tourToRun() !== undefined,
    run: () => playPlan({ kind: 'tour', file: tourToRun() ?? '' }),
  },
  toTick: {
    id: 'timeline.line_to_tick',
    title: 'Go to the Tick of This Tour Line',
    menu: ['Run', 3],
    keys: 'F7',
    enabled: () => stepsOfLine(...cursorLine()).length > 0,
    run: () => seekToLine(...cursorLine()),
  },
  toLine: {
    id: 'timeline.tick_to_line',
    title: 'Go to the Tour Line of This Tick',
    menu: ['Run', 3],
    keys: 'Shift+F7',
    enabled: () => usePlayback.getState().reel?.tour !== undefined,
    run() {
      const line = tourLine()
      if (line) reveal(line)
    },
  },
} satisfies Record<string, Command>
