import type { Problem } from '../base/diagnostic'
import { MOST_SEED } from '../base/limits'
import type { HeatCell } from './heat'
import type { KnobSetting } from './knobs'
import type { Plan } from './plan'
import type { Outcome, TestResult } from './result'

/** One playtest to play once. */
export interface TestCase {
  readonly id: string
  /** Left out, it is the playtest's own. */
  readonly seed?: number | undefined
  readonly knob?: KnobSetting | undefined
  /** An event, to note where it happens. */
  readonly maps?: string | undefined
}

export interface TestRun extends TestResult {
  readonly knob?: KnobSetting | undefined
  readonly ticks: number
  readonly outcome: Outcome
  readonly problems: readonly Problem[]
  /** Only if its case `maps` an event. `world` is the digest of the world that it was played in. */
  readonly heat?: { readonly cells: readonly HeatCell[]; readonly world: string | null }
}

/** The most runs that one request may ask for. */
export const MOST_TEST_RUNS = 1_000_000

export type SeedRange = readonly [first: number, last: number]

/** Reads `7` or `1..100`. */
export function readSeeds(text: string): SeedRange | undefined {
  const [, first, last = first] = /^\s*(\d+)\s*(?:\.\.\s*(\d+)\s*)?$/.exec(text) ?? []
  const range = [Number(first), Number(last)] as const
  return range[0] <= range[1] && range[1] <= MOST_SEED ? range : undefined
}

/** By id, and then by seed. */
export function casesOf(ids: readonly string[], seeds?: SeedRange): TestCase[] {
  if (!seeds) return ids.map((id) => ({ id }))
  const [first, last] = seeds
  return ids.flatMap((id) =>
    Array.from({ length: last - first + 1 }, (_, i) => ({ id, seed: first + i })),
  )
}

/** Cases are dealt round like cards, so a slow playtest's seeds spread over every shard. */
export const shardOf = <Case>(cases: readonly Case[], index: number, count: number): Case[] =>
  cases.filter((_, position) => position % count === index - 1)

export const planOf = ({ id, seed }: TestCase): Plan => ({ kind: 'playtest', id, seed })
