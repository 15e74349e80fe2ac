import { Failure, Halt } from '../base/failure'
import { required } from '../base/invariant'
import type { Game } from '../sim/game'
import { Sim } from '../sim/sim'
import { loaded } from './loaded'
import { frameAt, marksUpTo, type Mark, type Run, type RunObserver } from './run'
import type { Kept, Snapshots } from './snapshots'

/** Is shown each simulation before anything is done to it, so that it can attach a witness. */
export interface PlaybackObserver extends RunObserver {
  before?(sim: Sim, step: number, mark?: Mark): void
}

/** One position in a Run, with a simulation of its own. */
export class Playback {
  /** -1 before anything has been played. */
  step = -1
  private marksDone = 0
  private current: Sim | undefined
  private game: Game

  constructor(
    private readonly run: Run,
    private readonly games: ReadonlyMap<string, Game>,
    private readonly snapshots?: Snapshots,
    /** Gives the game to play in place of one of the run's. It must simulate alike. */
    private readonly standIn = (game: Game) => game,
  ) {
    this.game = this.gameOf(run.bundle)
  }

  get sim(): Sim {
    return required(this.current, 'simulation at the start of the run')
  }

  /** Goes to a step by the shortest way. */
  seek(step: number): Sim {
    this.approach(step)
    this.playTo(step)
    return this.sim
  }

  /** Plays every step and mark from here up to a step, that step's marks included. */
  playTo(step: number, observer?: PlaybackObserver): void {
    if (this.step > step) throw new RangeError(`Step ${step} is behind step ${this.step}.`)
    if (this.step < 0) this.step = 0
    this.applyMarks(observer)
    while (this.step < step) {
      const { sim } = this
      const frame = frameAt(this.run, ++this.step)
      observer?.before?.(sim, this.step)
      const whole = this.completes(() => sim.step(frame))
      if (whole) this.snapshots?.offer(sim, this.step)
      observer?.stepped?.(sim, this.step, frame)
      this.applyMarks(observer)
    }
  }

  /** Goes back, or leaps on, to somewhere from which `playTo` reaches a step. */
  approach(step: number): void {
    const kept = this.snapshots?.before(step)
    const isOnTheWay = this.step <= step && this.step >= (kept?.step ?? -1)
    if (isOnTheWay && this.standIn(this.game) === this.game) return
    if (kept) this.restore(kept)
    else this.rewind()
  }

  rewind(): void {
    this.step = -1
    this.marksDone = 0
    this.game = this.gameOf(this.run.bundle)
  }

  private restore({ step, game: own, seed, state }: Kept): void {
    const game = this.standIn(own)
    const fits = this.current?.game === game && this.current.seed === seed
    if (!fits) this.current = new Sim(game, seed)
    this.sim.restore(state)
    this.game = game
    this.step = step
    this.marksDone = marksUpTo(this.run, step - 1)
  }

  private applyMarks(observer: PlaybackObserver | undefined): void {
    for (;;) {
      const mark = this.run.marks[this.marksDone]
      if (!mark || mark.step > this.step) return
      this.marksDone++
      this.apply(mark, observer)
      if (this.current) observer?.marked?.(this.current, mark)
    }
  }

  private apply(mark: Mark, observer: PlaybackObserver | undefined): void {
    if (mark.type === 'boot') {
      this.current = new Sim(this.game, mark.seed)
      observer?.before?.(this.sim, this.step, mark)
      this.completes(() => this.sim.boot(mark.kept))
    } else if (mark.type === 'stage') {
      observer?.before?.(this.sim, this.step, mark)
      this.completes(() => this.sim.stage(mark.action, mark.site))
    } else if (mark.type === 'load') {
      this.current = loaded(this.game, mark.save, mark.kept).sim
    } else if (mark.type === 'bundle') {
      this.game = this.gameOf(mark.bundle)
      this.current = loaded(this.game, this.sim.save()).sim
    }
  }

  private gameOf(bundle: string): Game {
    return this.standIn(required(this.games.get(bundle), `game with the bundle ${bundle}`))
  }

  /**
   * Whatever went wrong when the run was recorded does so again, and was reported then. A run that
   * broke down did so in its last step, whose state is still worth seeing.
   */
  private completes(act: () => void): boolean {
    try {
      act()
      return true
    } catch (error) {
      const isKnown = error instanceof Failure || error instanceof Halt
      if (isKnown || this.step === this.run.steps) return false
      throw error
    }
  }
}
