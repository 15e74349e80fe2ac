import { required } from '#engine/base/invariant'
import { playtest } from '#engine/kit/documents/playtest'
import type { Comparison } from '#engine/run/edit/replay-under-edit'
import type { Plan } from '#engine/run/plan'
import type { Recorder } from '#engine/run/recorder'
import type { Played } from '#engine/run/result'
import type { Run, RunObserver } from '#engine/run/run'
import { Scrubber } from '#engine/run/scrubber'
import { TraceIndex } from '#engine/run/trace/trace-index'
import type { Game } from '#engine/sim/game'
import { Follower } from './follower'

export interface ReelSource {
  readonly title: string
  readonly run: Run
  /** Each game that the run has been under, by its bundle's hash. */
  readonly games: ReadonlyMap<string, Game>
  /** What a worker was asked to play, and how it went. Live play has neither. */
  readonly plan?: Plan | undefined
  readonly played?: Played | undefined
  /** A person played it, so Play at its end hands them the controls. */
  readonly byHand?: boolean | undefined
  /** What an edit changed, if this is an earlier run played again. */
  readonly comparison?: Comparison | undefined
}

let lastId = 0

/** A Run on the timeline, with what it takes to seek in it and to draw its lanes. */
export class Reel {
  readonly id = ++lastId
  readonly scrubber: Scrubber
  readonly index = new TraceIndex()
  private readonly followers = new Map<RunObserver, Follower>()

  constructor(readonly source: ReelSource) {
    this.scrubber = new Scrubber(source.run, source.games)
    this.follow(this.index)
  }

  /** A reel that grows as the recorder is driven. */
  static recording(recorder: Recorder): Reel {
    const { run, games } = recorder
    const reel = new Reel({ title: 'Live play', run, games, byHand: true })
    recorder.observe(reel.scrubber)
    recorder.observe({
      stepped: (...step) => reel.followers.forEach((follower) => follower.stepped(...step)),
      marked: (...mark) => reel.followers.forEach((follower) => follower.marked(...mark)),
    })
    return reel
  }

  get run(): Run {
    return this.source.run
  }

  /** The game that the run ended under. */
  get game(): Game {
    const { run, games } = this.source
    const { bundle } = run.marks.findLast((mark) => mark.type === 'bundle') ?? run
    return required(games.get(bundle), `game with the bundle ${bundle}`)
  }

  /** Its seed, unless that was simply the game's own. */
  get chosenSeed(): number | undefined {
    const { run, games } = this.source
    return run.seed === games.get(run.bundle)?.manifest.rootSeed ? undefined : run.seed
  }

  /** The path of the tour that played it, if one did. */
  get tour(): string | undefined {
    const { plan } = this.source
    if (plan?.kind === 'playtest') return this.game.find(playtest, plan.id)?.tour
    return plan?.kind === 'tour' ? plan.file : undefined
  }

  /** Whether everything that follows the run has seen all of it. */
  get isRead(): boolean {
    return [...this.followers.values()].every((follower) => follower.isCaughtUp)
  }

  /** Whether there are snapshots up to a step, so that seeking it is quick. */
  reaches(step: number): boolean {
    return step <= this.index.steps || this.followers.get(this.index)?.isCaughtUp === true
  }

  /** Shows an observer the whole run, as `read` gets to it, and whatever is recorded after. */
  follow(observer: RunObserver): void {
    this.followers.set(observer, new Follower(observer, this.run, this.scrubber.playback()))
  }

  unfollow(observer: RunObserver): void {
    this.followers.delete(observer)
  }

  read(hasTime: () => boolean): void {
    for (const follower of this.followers.values()) follower.read(hasTime)
  }
}
