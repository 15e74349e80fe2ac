import type { Run, RunSource } from './run'
import type { TourProblem } from './tour/syntax'

interface Common {
  /** Overrides the seed of the tour, the playtest or the game. */
  readonly seed?: number | undefined
  /** The most steps to take. */
  readonly ticks?: number | undefined
}

/** What to play, as plain data. */
export type Plan = Common &
  (
    | { readonly kind: 'idle'; readonly ticks: number }
    /** Without `text`, the tour is the bundle's at the path `file`. */
    | {
        readonly kind: 'tour'
        readonly file: string
        readonly text?: string | undefined
        /** What a check of the text found. With any, it is not played. */
        readonly mistakes?: readonly TourProblem[]
      }
    | { readonly kind: 'bot'; readonly bot: string }
    | { readonly kind: 'playtest'; readonly id: string }
    /** The input of a run again, checked against its hashes. `file` is for messages. */
    | {
        readonly kind: 'replay'
        readonly run: Run
        readonly file: string
        /** Why staging was left out of it, each to be a warning. */
        readonly leftOut?: readonly string[]
      }
  )

/** The plan that gives a run's input again, and checks no hash. */
export const inputOf = (run: Run): Plan => ({
  kind: 'replay',
  run: { ...run, checkpoints: [], last: undefined },
  file: run.source.name ?? '',
  ticks: run.steps,
})

export function sourceOf(plan: Plan): RunSource {
  const { kind } = plan
  if (kind === 'idle') return { kind }
  if (kind === 'bot') return { kind, name: plan.bot }
  return { kind, name: kind === 'playtest' ? plan.id : plan.file }
}

/** The name by which a tour says that it is done: its file's, without folder or ending. */
export const tourName = (file: string): string =>
  file.replace(/^.*[\\/]/s, '').replace(/\.tour$/i, '')
