import type { Site } from '../base/diagnostic'
import type { JsonObject } from '../base/json'
import type { InputFrame } from '../sim/input-frame'
import type { Sim } from '../sim/sim'
import type { Save } from '../sim/state/save'
import type { Kept } from '../sim/variables'
import { firstAbove } from './bisect'

export type { Save }
export type StagedAction = JsonObject & { readonly action: string }

/** A change of the state that no input frame makes. */
export type Change =
  | { readonly type: 'boot'; readonly seed: number; readonly kept?: Kept }
  | { readonly type: 'load'; readonly save: Save; readonly kept?: Kept }
  | { readonly type: 'stage'; readonly action: StagedAction; readonly site: Site }
  /** An edit during live play: the state is carried over to another bundle by name. */
  | { readonly type: 'bundle'; readonly bundle: string }

/** Something worth showing on a timeline, which changes nothing. */
export type Note =
  | { readonly type: 'screen'; readonly screen: string | null }
  | { readonly type: 'line'; readonly line: number; readonly text: string }
  | { readonly type: 'shot'; readonly name: string }

/** It happened after the frame of its step, and before the next. */
export type Mark = (Change | Note) & { readonly step: number }

/** The state's hash right after the frame of a step, before that step's marks. */
export interface Checkpoint {
  readonly step: number
  readonly tick: number
  readonly hash: string
}

/** What gave the input. `name` is a tour's path, or the id of a bot or a playtest. */
export interface RunSource {
  readonly kind: 'live' | 'idle' | 'tour' | 'bot' | 'playtest' | 'replay'
  readonly name?: string | undefined
}

/**
 * All that it takes to play something again, as plain data. Step `s` is the moment after `s`
 * frames. Steps only go up, whereas the tick goes back at a boot or a load.
 */
export interface Run {
  /** The hash of the bundle under which it began. */
  readonly bundle: string
  /** The game's id, by which the studio finds the pack that a replay is of. */
  readonly game?: string | undefined
  readonly source: RunSource
  /** The seed of its first boot. */
  seed: number
  steps: number
  /** `frames[i]` is the frame of step `starts[i]`, and of each step up to the next start. */
  readonly frames: InputFrame[]
  readonly starts: number[]
  /** In order. The first change is a boot or a load, at step 0. */
  readonly marks: Mark[]
  /** One for every 60th tick, if the run was recorded with hashes. */
  readonly checkpoints: Checkpoint[]
  /** The state at its very end, marks included, once a recording with hashes is sealed. */
  last?: Checkpoint | undefined
}

export const CHECKPOINT_TICKS = 60

/** Is told of each step and mark once the simulation has taken it. It must not change the state. */
export interface RunObserver {
  /** A Recorder has done all of a step's marks, and is about to take the next. */
  leaving?(sim: Sim, step: number): void
  stepped?(sim: Sim, step: number, frame: InputFrame): void
  marked?(sim: Sim, mark: Mark): void
}

export const emptyRun = (bundle: string, source: RunSource, game?: string): Run => ({
  bundle,
  game,
  source,
  seed: 0,
  steps: 0,
  frames: [],
  starts: [],
  marks: [],
  checkpoints: [],
})

export const isChange = (mark: Mark): mark is Mark & Change =>
  mark.type === 'boot' || mark.type === 'load' || mark.type === 'stage' || mark.type === 'bundle'

/** The frame that leads from the step before to this one. */
export function frameAt({ frames, starts }: Run, step: number): InputFrame {
  const frame = frames[firstAbove(starts.length, (i) => starts[i], step) - 1]
  if (!frame) throw new RangeError(`The run has no frame at step ${step}.`)
  return frame
}

/** How many marks lie at or before a step. */
export const marksUpTo = ({ marks }: Run, step: number): number =>
  firstAbove(marks.length, (i) => marks[i]?.step, step)

/** A copy of the run as far as a step, that step's marks included. */
export function runUpTo(run: Run, step: number): Run {
  const spans = firstAbove(run.starts.length, (i) => run.starts[i], step)
  return {
    ...run,
    steps: step,
    frames: run.frames.slice(0, spans),
    starts: run.starts.slice(0, spans),
    marks: run.marks.slice(0, marksUpTo(run, step)),
    checkpoints: run.checkpoints.filter((checkpoint) => checkpoint.step <= step),
    last: undefined,
  }
}
