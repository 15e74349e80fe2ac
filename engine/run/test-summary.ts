import { entryOf } from '../base/records'
import type { TestResult } from './result'

export interface MetricSummary {
  readonly id: string
  readonly mean: number
  readonly min: number
  readonly max: number
}

/** How some runs of one playtest did. A metric that could not be read is left out of its figures. */
export function summarise(runs: readonly TestResult[]): {
  passed: number
  metrics: MetricSummary[]
} {
  const values = new Map<string, number[]>()
  for (const { metrics } of runs) {
    for (const [id, value] of Object.entries(metrics)) {
      if (value !== null) entryOf(values, id, () => []).push(value)
    }
  }
  const metrics = Array.from(values, ([id, each]) => ({
    id,
    mean: each.reduce((sum, value) => sum + value) / each.length,
    min: each.reduce((least, value) => Math.min(least, value)),
    max: each.reduce((most, value) => Math.max(most, value)),
  }))
  return { passed: runs.filter(({ ok }) => ok).length, metrics }
}
