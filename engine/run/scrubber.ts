import { clamp } from '../base/maths'
import { entryOf } from '../base/records'
import type { Game } from '../sim/game'
import type { Sim } from '../sim/sim'
import { simulatesAlike } from './edit/simulates-alike'
import { Playback } from './playback'
import { Recorder, type Keep } from './recorder'
import { runUpTo, type Run, type RunObserver } from './run'
import { Snapshots } from './snapshots'

/**
 * Gives the simulation at any step of a Run, by playing on from the nearest snapshot. It leaves
 * snapshots behind wherever it plays; let it observe a Recorder and it gets them from live play.
 */
export class Scrubber implements RunObserver {
  readonly snapshots = new Snapshots()
  private readonly playhead: Playback
  private standIn = (game: Game) => game

  /** `games` holds each game that the run has been under, as a Recorder's does. */
  constructor(
    readonly run: Run,
    readonly games: ReadonlyMap<string, Game>,
  ) {
    this.playhead = this.playback()
  }

  /** The step last sought. */
  get step(): number {
    return this.playhead.step
  }

  /**
   * The simulation after a step's frame and its marks, with that step's events. It is good until
   * the next seek, and only to be read.
   */
  seek(step: number): Sim {
    return this.playhead.seek(clamp(Math.floor(step), 0, this.run.steps))
  }

  /** After an edit to look or sound: seeks give this game wherever it simulates like the run's. */
  restyle(edited: Game): void {
    const verdicts = new Map([[edited, true]])
    this.standIn = (game) =>
      entryOf(verdicts, game, () => simulatesAlike(game, edited)) ? edited : game
  }

  /** A reader of its own, which shares the snapshots and leaves the playhead where it is. */
  playback(): Playback {
    return new Playback(this.run, this.games, this.snapshots, (game) => this.standIn(game))
  }

  /** A Recorder that goes on live from a step, with a copy of the run so far as its own. */
  takeOver(step: number, keep?: Keep): Recorder {
    const sim = this.playback().seek(step)
    return Recorder.resume(runUpTo(this.run, step), sim, this.games.values(), keep)
  }

  stepped(sim: Sim, step: number): void {
    this.snapshots.offer(sim, step)
  }
}
