import type { Plan } from '#engine/run/plan'
import type { Played } from '#engine/run/result'
import type { TestCase, TestRun } from '#engine/run/test-cases'
import type { Job } from '../rpc/job'

export interface PlayProgress {
  readonly steps: number
}

export interface TestProgress {
  readonly done: number
  readonly total: number
  /** Those that have ended since the last report. */
  readonly fresh: readonly TestRun[]
}

/** Headless runs on worker threads, under the newest bundle that baked. */
export interface RunService {
  /** A run that fails is still an answer: its problems say why. */
  play(plan: Plan, job?: Job<PlayProgress>): Promise<Played>
  /** Plays these on all cores, and answers in the same order. */
  test(cases: readonly TestCase[], job?: Job<TestProgress>): Promise<TestRun[]>
}
