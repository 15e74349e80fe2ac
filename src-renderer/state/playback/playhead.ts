import { clamp } from '#engine/base/maths'
import { Pace } from '#engine/player/pace'
import { Player } from '#engine/player/player'
import type { StagedAction } from '#engine/run/run'
import { Session } from '#engine/session/session'
import type { Game } from '#engine/sim/game'
import type { Sim } from '#engine/sim/sim'
import { views } from '../media'
import { Signal, type Dispose } from '../signal'
import { Reel } from './reel'
import { inSlices } from './slices'
import { usePlayback } from './store'

const REELS_KEPT = 5
/** Playing a stored run gives up steps, as the Player does, before it holds up a frame this long. */
const FRAME_BUDGET_MS = 50

const state = usePlayback.getState

/** The one place in time that the preview, the timeline, the inspector and the editor all show. */
class Playhead {
  /** The Player lives in this, so that a run outlives the panel that shows it. */
  readonly element = document.createElement('div')
  /** The playhead moved, or the run under it changed. It comes with every frame of play. */
  readonly moved = new Signal()
  /** A step was played, live or again. A listener may `pause` on it. */
  readonly stepped = new Signal<{ sim: Sim; step: number }>()
  player: Player | undefined
  step = 0
  private sought: Sim | undefined
  private frame: number | undefined
  private stopReading: Dispose | undefined

  /** The game at the playhead, only to be read. There is none until the run is read that far. */
  get sim(): Sim | undefined {
    return state().isLive ? this.player?.session.sim : this.sought
  }

  /** Begins a new live run, paused. */
  restart(game: Game, options: { seed?: number | undefined; title?: boolean } = {}): void {
    if (this.player) this.player.restart({ game, ...options })
    else {
      this.player = new Player(this.element, { game, views, ...options })
      this.player.onStep(() => state().isLive && this.followPlayer())
    }
    this.record(this.player)
  }

  /** Puts a run on the timeline, paused at a step. */
  open(reel: Reel, step: number, before?: Reel): void {
    const { reels, live, reel: last } = state()
    const isReplaced = (other: Reel) => other !== live && other.source.title === reel.source.title
    const others = reels.filter((other) => other !== reel && !isReplaced(other))
    const kept = others.filter((other, place) => other === live || place < REELS_KEPT - 1)
    this.pause()
    usePlayback.setState({ reel, before, reels: [reel, ...kept], isLive: false })
    if (reel !== last) usePlayback.setState({ event: undefined })
    this.read()
    this.seek(step)
  }

  seek(step: number): void {
    this.pause()
    this.goTo(step, false)
  }

  /** Plays the run on from here. At the end of one played by hand, the author has the controls. */
  play(): void {
    const { reel, isLive } = state()
    if (!reel || state().playing) return
    const atEnd = this.step >= reel.run.steps
    if (atEnd && reel.source.byHand && !isLive) this.takeOver()
    if (state().isLive) {
      this.player?.play()
      return this.followPlayer()
    }
    if (atEnd) this.goTo(0, false)
    usePlayback.setState({ playing: true })
    this.playStored(reel, new Pace())
  }

  pause(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame)
    this.frame = undefined
    this.player?.pause()
    if (state().playing) usePlayback.setState({ playing: false })
    if (state().isLive) this.followPlayer()
  }

  /** One step on. At the end of a run played by hand, that is a new one. */
  stepOn(): void {
    const { reel, isLive } = state()
    this.pause()
    if (!reel?.source.byHand || this.step < reel.run.steps) return this.goTo(this.step + 1, true)
    if (!isLive) this.takeOver()
    this.player?.stepOnce()
    this.followPlayer()
  }

  setSpeed(speed: number): void {
    if (this.player) this.player.speed = speed
    usePlayback.setState({ speed })
  }

  /** Makes a new live run that is this one as far as the playhead. */
  takeOver(): void {
    const { reel, isLive } = state()
    if (!reel || !this.player || isLive) return
    this.pause()
    const recorder = reel.scrubber.takeOver(this.step)
    const { slots, kept } = this.player.session
    this.player.takeOver(new Session(recorder, slots, kept))
    this.record(this.player)
  }

  /** Performs an action at the playhead, taking over first if need be. It may throw a Failure. */
  stage(action: StagedAction): void {
    this.takeOver()
    try {
      this.player?.session.recorder.stage(action)
    } finally {
      this.followPlayer()
    }
  }

  /** Lets go of everything, as the pack closes. */
  clear(): void {
    this.pause()
    this.stopReading?.()
    this.player?.dispose()
    this.player = this.sought = undefined
    this.step = 0
    usePlayback.setState(usePlayback.getInitialState())
  }

  /** Reads on through the shown run, in the background, for whatever follows it. */
  read(): void {
    const { reel } = state()
    this.stopReading?.()
    if (!reel || reel.isRead) return
    this.stopReading = inSlices((hasTime) => {
      reel.read(hasTime)
      if (this.sim) this.moved.emit()
      else this.goTo(this.step, false)
      return reel.isRead
    })
  }

  private record(player: Player): void {
    const { recorder } = player.session
    const live = Reel.recording(recorder)
    recorder.observe({ stepped: (sim, step) => player.playing && this.stepped.emit({ sim, step }) })
    player.speed = state().speed
    usePlayback.setState({ live })
    this.open(live, live.run.steps)
  }

  private goTo(step: number, follows: boolean): void {
    const { reel, live } = state()
    if (!reel) return
    this.step = clamp(Math.round(step), 0, reel.run.steps)
    const isLive = reel === live && this.step === reel.run.steps
    this.sought = reel.reaches(this.step) && !isLive ? reel.scrubber.seek(this.step) : undefined
    const screen = reel.index.screens.at(this.step)?.label
    if (this.sought) this.player?.show(this.sought, { screen, follows })
    if (isLive) this.player?.showLive()
    if (isLive !== state().isLive) usePlayback.setState({ isLive })
    this.moved.emit()
  }

  private playStored(reel: Reel, pace: Pace): void {
    this.frame = requestAnimationFrame((nowMs) => {
      const deadline = performance.now() + FRAME_BUDGET_MS
      let due = pace.stepsAt(nowMs, (this.sim?.tickHz ?? 0) * state().speed)
      while (due-- > 0 && state().playing && this.sim && performance.now() < deadline) {
        this.goTo(this.step + 1, true)
        if (this.sought) this.stepped.emit({ sim: this.sought, step: this.step })
        if (this.step >= reel.run.steps) this.pause()
      }
      if (state().playing) this.playStored(reel, pace)
    })
  }

  private followPlayer(): void {
    const { player } = this
    if (!player) return
    this.step = player.session.recorder.run.steps
    if (player.playing !== state().playing) usePlayback.setState({ playing: player.playing })
    this.moved.emit()
  }
}

export const playhead = new Playhead()
