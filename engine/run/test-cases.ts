import type { Problem } from '../base/diagnostic'
import type { Outcome, TestResult } from './result'

/** A knob set to another value for one run. */
export interface KnobSetting {
  readonly id: string
  readonly value: number
}

/** One playtest to play once. */
export interface TestCase {
  readonly id: string
  /** Left out, it is the playtest's own. */
  readonly seed?: number | undefined
  readonly knob?: KnobSetting | undefined
}

export interface TestRun extends TestResult {
  readonly knob?: KnobSetting | undefined
  readonly ticks: number
  readonly outcome: Outcome
  readonly problems: readonly Problem[]
}
