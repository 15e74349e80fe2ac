import type { Bundle } from '#engine/pack/bundle'
import type { Comparison } from '#engine/run/edit/replay-under-edit'
import type { KnobSetting } from '#engine/run/knobs'
import type { Plan } from '#engine/run/plan'
import type { Played } from '#engine/run/result'
import type { Run } from '#engine/run/run'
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

/** A run with every bundle that it has been under. */
export interface CarriedRun {
  readonly run: Run
  readonly bundles: readonly Bundle[]
}

/** Headless runs on worker threads, under the newest bundle that baked. */
export interface RunService {
  /** A run that fails is still an answer: its problems say why. */
  play(
    plan: Plan & { readonly knob?: KnobSetting | undefined },
    job?: Job<PlayProgress>,
  ): Promise<Played>
  /** Plays a run again from the top, and says how the edit changed it. */
  replayUnderEdit(
    earlier: CarriedRun & { readonly plan?: Plan | undefined },
    job?: Job<never>,
  ): Promise<{ played: Played; comparison: Comparison }>
  /** The text of a `.replay` file. */
  writeReplay(carried: CarriedRun): Promise<string>
  /** Refuses one that is damaged or newer, by name. */
  readReplay(text: string): Promise<Run>
  /** The text of a tour that gives the run's input, waits for what happened, and passes. */
  writeTour(run: Run): Promise<string>
  /** Plays these on all cores, and answers in the same order. */
  test(cases: readonly TestCase[], job?: Job<TestProgress>): Promise<TestRun[]>
}
