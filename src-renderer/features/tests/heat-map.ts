import { Heat } from '#engine/run/heat'
import type { TestRun } from '#engine/run/test-cases'
import { showPanel } from '../../state/editors'
import { showHeatMap } from '../../state/overlay'

/** Sums where an event happened in these runs, and lays that over the preview. */
export function mapRuns(event: string, runs: readonly TestRun[]): void {
  const mapped = runs.flatMap(({ heat }) => heat ?? [])
  if (mapped.length === 0) return
  const heat = new Heat()
  for (const { cells } of mapped) for (const cell of cells) heat.add(cell)
  const worlds = new Set(mapped.flatMap(({ world }) => world ?? [])).size
  showHeatMap({ event, heat, runs: mapped.length, worlds })
  showPanel('preview')
}
