import { entryOf } from '#engine/base/records'
import { showValue } from '#engine/expr/text'
import type { TestRun } from '#engine/run/test-cases'
import { summarise } from '#engine/run/test-summary'

export interface Point {
  readonly x: number
  readonly y: number
  readonly ok: boolean
  readonly words: string
  /** What a click on it opens. */
  readonly run: TestRun
}

/** One chart, in the units of its data. */
export interface Plot {
  readonly title: string
  readonly figure: string
  /** What `x` is, and how far it goes. */
  readonly across: string
  readonly last: number
  /** In order of `x`. */
  readonly points: readonly Point[]
  /** Whether each point is a share, drawn as a bar. */
  readonly isShare: boolean
  /** The mean at each value of a knob. */
  readonly trend: readonly { x: number; y: number }[]
  readonly bounds: readonly number[]
}

interface Bounded {
  readonly id: string
  readonly min: number | undefined
  readonly max: number | undefined
}

const MOST_BARS = 40

const across = ({ knob, seed }: TestRun) => knob?.value ?? seed
const percent = (share: number) => `${Math.floor(share * 100)}%`

export const nameOfRun = ({ seed, knob }: TestRun): string =>
  knob ? `${knob.id} ${knob.value}, seed ${seed}` : `seed ${seed}`

export const inOrder = (runs: readonly TestRun[]): TestRun[] =>
  runs.toSorted((a, b) => across(a) - across(b) || a.seed - b.seed)

/** The runs at each value of the knob, or else in equal stretches of seeds. */
function groupsOf(runs: readonly TestRun[]): TestRun[][] {
  const size = Math.ceil(runs.length / MOST_BARS)
  const groups = new Map<number, TestRun[]>()
  for (const [place, run] of runs.entries()) {
    entryOf(groups, run.knob?.value ?? Math.floor(place / size), () => []).push(run)
  }
  return [...groups.values()]
}

function barOf(group: readonly TestRun[]): Point[] {
  const [first, last] = [group[0], group.at(-1)]
  if (!first || !last) return []
  const { passed } = summarise(group)
  const seeds = first === last ? `seed ${first.seed}` : `seeds ${first.seed} to ${last.seed}`
  const where = first.knob ? `${first.knob.id} ${first.knob.value}` : seeds
  const run = group.find(({ ok }) => !ok) ?? first
  const words = `${where}: ${passed} of ${group.length} passed`
  return [{ x: across(first), y: passed / group.length, ok: run.ok, words, run }]
}

/** The pass rate and each metric of one playtest's runs, which are in order. */
export function plotsOf(runs: readonly TestRun[], declared: readonly Bounded[]): Plot[] {
  const knob = runs[0]?.knob?.id
  const groups = groupsOf(runs)
  const { passed, metrics } = summarise(runs)
  const common = {
    across: knob ?? 'seed',
    last: runs.map(across).at(-1) ?? 0,
    trend: [],
    bounds: [],
  }
  const figure = percent(passed / runs.length)
  const rate = {
    ...common,
    title: 'Pass rate',
    figure,
    isShare: true,
    points: groups.flatMap(barOf),
  }

  const plotOf = ({ id, mean }: { id: string; mean: number }): Plot => {
    const points = runs.flatMap((run) => {
      const y = run.metrics[id] ?? null
      if (y === null) return []
      return [{ x: across(run), y, ok: run.ok, run, words: `${nameOfRun(run)}: ${showValue(y)}` }]
    })
    const trend = (knob ? groups : []).flatMap((group) => {
      const y = summarise(group).metrics.find((metric) => metric.id === id)?.mean
      return y === undefined || !group[0] ? [] : [{ x: across(group[0]), y }]
    })
    const { min, max } = declared.find((metric) => metric.id === id) ?? {}
    const bounds = [min, max].filter((bound) => bound !== undefined)
    return {
      ...common,
      title: id,
      figure: `mean ${showValue(mean)}`,
      isShare: false,
      points,
      trend,
      bounds,
    }
  }
  return [rate, ...metrics.map(plotOf)]
}
