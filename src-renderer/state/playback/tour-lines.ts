import type { Location } from '#engine/base/diagnostic'
import { own } from '#engine/base/json'
import { useBuild } from '../build'
import { playhead } from './playhead'
import { usePlayback } from './store'

/** The file of the tour that played the shown run. */
function tourFile(): string | undefined {
  const tour = usePlayback.getState().reel?.tour
  return tour && (own(useBuild.getState().good?.sourceMap.tours ?? {}, tour) ?? tour)
}

/** Where a line of the shown run's tour is. Left out, it is the line under way at the playhead. */
export function tourLine(line = usePlayback.getState().reel?.index.lineAt(playhead.step)) {
  const file = tourFile()
  return file === undefined || line === undefined
    ? undefined
    : ({ file, line, column: 1 } satisfies Location)
}

/** The steps at which a line of a file is under way: none, unless the shown run played it. */
export function stepsOfLine(path: string, line: number): number[] {
  const { reel } = usePlayback.getState()
  if (!reel || path !== tourFile()) return []
  // A command that steps has the playhead from its first step on, and not at the moment it begins.
  return reel.index
    .stepsOfLine(line)
    .map((step) => step + Number(reel.index.lineAt(step + 1) === line))
}

/** Goes to the next time that a line was played, and round again after the last. */
export function seekToLine(path: string, line: number): void {
  const steps = stepsOfLine(path, line)
  const next = steps.find((step) => step > playhead.step) ?? steps[0]
  if (next !== undefined) playhead.seek(next)
}
