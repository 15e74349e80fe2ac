import type { Site } from '../base/diagnostic'
import { required } from '../base/invariant'
import type { Game } from '../sim/game'
import { NO_INPUT, type InputFrame, type Receipt } from '../sim/input-frame'
import { Sim } from '../sim/sim'
import type { Kept } from '../sim/variables'
import { loaded } from './loaded'
import { keptFrame, sameFrame } from './frames'
import { CHECKPOINT_TICKS, emptyRun } from './run'
import type { Change, Note, Run, RunObserver, RunSource, Save, StagedAction } from './run'

/** How much of what it drives a Recorder writes down. Each level includes those before it. */
export type Keep = 'nothing' | 'input' | 'hashes'

export interface RecorderOptions {
  readonly source?: RunSource
  readonly keep?: Keep
}

/** The site of staging that stands in no file, such as a value typed into the inspector. */
export const STAGED_BY_HAND: Site = 'staging#'

const ifAny = (kept: Kept = {}) => Object.keys(kept).length > 0 && { kept }

/** The only thing that drives a live simulation, so that whatever happens to it is in the Run. */
export class Recorder {
  /** Every game that the run has been under, by its bundle's hash. A Scrubber needs them. */
  readonly games = new Map<string, Game>()
  private recorded: Run
  private current: Sim | undefined
  private latest = NO_INPUT
  private observers: readonly RunObserver[] = []
  private readonly keep: Keep

  constructor(
    private played: Game,
    { source = { kind: 'live' }, keep = 'input' }: RecorderOptions = {},
  ) {
    this.keep = keep
    this.recorded = emptyRun(played.bundle.hash, source, played.bundle.manifest.game)
    this.games.set(played.bundle.hash, played)
  }

  /** Goes on from the end of a run, where `sim` stands. It takes both for its own. */
  static resume(run: Run, sim: Sim, games: Iterable<Game>, keep?: Keep): Recorder {
    const recorder = new Recorder(sim.game, { keep })
    for (const game of games) recorder.games.set(game.bundle.hash, game)
    recorder.recorded = { ...run, source: { kind: 'live' } }
    recorder.current = sim
    recorder.latest = run.frames.at(-1) ?? NO_INPUT
    return recorder
  }

  get game(): Game {
    return this.played
  }

  /** Grows in place. */
  get run(): Run {
    return this.recorded
  }

  get started(): boolean {
    return this.current !== undefined
  }

  /** Another object after each boot, load and change of bundle. Only the Recorder may change it. */
  get sim(): Sim {
    return required(this.current, 'simulation before the first boot')
  }

  observe(observer: RunObserver): () => void {
    this.observers = [...this.observers, observer]
    return () => {
      this.observers = this.observers.filter((other) => other !== observer)
    }
  }

  boot(seed: number, kept?: Kept): void {
    if (!this.current) this.run.seed = seed
    const sim = new Sim(this.played, seed)
    this.current = sim
    this.marking({ type: 'boot', seed, ...ifAny(kept) }, () => sim.boot(kept))
  }

  step(given: InputFrame): readonly Receipt[] {
    const { run, sim, keep } = this
    for (const observer of this.observers) observer.leaving?.(sim, run.steps)
    const repeats = run.steps > 0 && sameFrame(given, this.latest)
    const frame = repeats ? this.latest : keptFrame(given, this.latest)
    const step = ++run.steps
    this.latest = frame
    run.last = undefined
    // Written first, so that a step which halts is in the run and halts again when replayed.
    if (!repeats && keep !== 'nothing') {
      run.frames.push(frame)
      run.starts.push(step)
    }
    const receipts = sim.step(frame)
    if (keep === 'hashes' && sim.tick % CHECKPOINT_TICKS === 0) {
      run.checkpoints.push({ step, tick: sim.tick, hash: sim.hash() })
    }
    for (const observer of this.observers) observer.stepped?.(sim, step, frame)
    return receipts
  }

  /** Performs an action from outside the game. Throws its Failure, and is recorded even so. */
  stage(action: StagedAction, site = STAGED_BY_HAND): void {
    this.marking({ type: 'stage', action, site }, () => this.sim.stage(action, site))
  }

  /** Gives what the save held that the game no longer has. A refused save changes nothing. */
  load(save: Save, kept?: Kept): readonly string[] {
    const { sim, dropped } = loaded(this.played, save, kept)
    if (!this.current) this.run.seed = save.seed
    this.current = sim
    this.marking({ type: 'load', save, ...ifAny(kept) })
    return dropped
  }

  /** Goes on under an edited game, and gives what could not be carried over. */
  rebundle(game: Game): readonly string[] {
    if (game.bundle.hash === this.played.bundle.hash) return []
    const { sim, dropped } = loaded(game, this.sim.save())
    this.current = sim
    this.played = game
    this.games.set(game.bundle.hash, game)
    this.marking({ type: 'bundle', bundle: game.bundle.hash })
    return dropped
  }

  mark(note: Note): void {
    this.marking(note)
  }

  /** Notes the hash of the state as it now stands, as the run's last. */
  seal(): Run {
    const { run, sim } = this
    run.last = { step: run.steps, tick: sim.tick, hash: sim.hash() }
    return run
  }

  private marking(what: Change | Note, make?: () => void): void {
    const mark = { ...what, step: this.run.steps }
    this.run.last = undefined
    if (this.keep !== 'nothing') this.run.marks.push(mark)
    try {
      make?.()
    } finally {
      const { current } = this
      if (current) for (const observer of this.observers) observer.marked?.(current, mark)
    }
  }
}
