import { Sounds } from '../present/audio/sounds'
import type { Media } from '../present/media'
import type { Stage, Views } from '../present/stage'
import { mediaIn } from '../present/view'
import { Recorder } from '../run/recorder'
import { earOf } from '../session/ear'
import { Session } from '../session/session'
import type { Game } from '../sim/game'
import type { Sim } from '../sim/sim'
import { Controls } from './controls'
import { Devices } from './devices'
import { faultOf, type Fault } from './fault'
import { Hands } from './hands'
import { Pace } from './pace'
import { Picture } from './picture'
import { Keeping } from './saves/keeping'
import { Shell } from './shell'

export interface PlayerOptions {
  readonly game: Game
  readonly views: Views
  /** Left out, it is the game's. */
  readonly seed?: number | undefined
  /** Gives a seed to each new game that names none. */
  readonly drawSeed?: (() => number) | undefined
  /** Whether to wait at the title screen. */
  readonly title?: boolean
  /** The game is all there is on the page. If not, it takes keys only while it has the focus. */
  readonly ownsPage?: boolean
  /** Left out, saves and settings last as long as the Player, and nothing is stored. */
  readonly keeping?: Keeping | undefined
}

/** Steps that would hold up a frame for longer than this are dropped, and the game runs slow. */
const STEP_BUDGET_MS = 50
/** Keys that were still being struck when the game ended must not choose Play Again. */
const ENDING_DEAF_SEC = 0.7

/** Plays a game in an element, for the studio's preview and an exported page alike. It starts paused. */
export class Player {
  /** Game seconds in a second. It never changes the length of a step. */
  speed = 1
  readonly sounds: Sounds
  readonly picture: Picture
  readonly shell: Shell
  private readonly media: Media | undefined
  private readonly drawSeed: PlayerOptions['drawSeed']
  private current: Session
  private stopped: Fault | undefined
  private script: Iterator<unknown> | undefined
  private deafSteps = 0
  private isRunning = false
  private request: number | undefined
  private unobserve: (() => void) | undefined
  private readonly hands: Hands
  private readonly pace = new Pace()
  private readonly listeners = new Set<() => void>()
  private readonly lifetime = new AbortController()

  constructor(element: HTMLElement, options: PlayerOptions) {
    const { game, views, ownsPage = false, keeping = new Keeping() } = options
    const { signal } = this.lifetime
    this.hands = new Hands(Controls.of(game))
    this.picture = new Picture(element, views, this.hands, () => this.redraw())
    this.sounds = new Sounds(views)
    this.media = mediaIn(views)
    const { frame, canvas } = this.picture
    const onGesture = () => this.sounds.wake()
    const { hands, media } = this
    const devices = new Devices(hands, { frame, canvas, ownsPage, onGesture, signal })
    this.shell = new Shell(this, { keeping, hands, devices, frame, media, ownsPage, signal })
    document.addEventListener('visibilitychange', () => this.onVisibility(ownsPage), { signal })
    this.drawSeed = options.drawSeed
    this.current = new Session(new Recorder(game), keeping, keeping.kept)
    this.restart(options)
  }

  get session(): Session {
    return this.current
  }

  /** Undefined if nothing can be drawn. After changing it, as by `annotate`, call `redraw`. */
  get stage(): Stage | undefined {
    return this.picture.stage
  }

  get playing(): boolean {
    return this.isRunning
  }

  /** Set once the game has stopped for good. It is shown in place of the screens. */
  get fault(): Fault | undefined {
    return this.stopped
  }

  /** Plays the live game on from its end, whatever was being shown. */
  play(): void {
    this.showLive()
    if (this.stopped) return
    this.hands.dropTaps()
    this.setRunning(true)
  }

  pause(): void {
    this.setRunning(false)
  }

  /** Takes one step with the input of this moment, and stays paused. */
  stepOnce(): void {
    this.pause()
    this.showLive()
    this.change(() => this.step())
  }

  focus(): void {
    this.picture.frame.focus({ preventScroll: true })
  }

  /** Begins a new Run. */
  restart(options: Partial<Pick<PlayerOptions, 'game' | 'seed' | 'title'>> = {}): void {
    const { game = this.current.recorder.game, title = false } = options
    const session = new Session(new Recorder(game), this.current.slots, this.current.kept)
    const seed = options.seed ?? this.drawSeed?.() ?? game.manifest.rootSeed
    session.drawSeed = this.drawSeed
    this.attach(session)
    this.change(() => session.begin(seed, { title }))
  }

  /**
   * Plays another session from now on, such as one around `Recorder.resume`. While `script` lasts,
   * it is advanced once a step in place of the player's input.
   */
  takeOver(session: Session, script?: Iterator<unknown>): void {
    this.attach(session)
    this.script = script
    if (session.recorder.started) this.change(() => this.picture.take(session.sim, 'cut'))
  }

  /** Goes on under an edited game, and gives what could not be carried over. */
  rebundle(game: Game): readonly string[] {
    const { seed } = this.current.recorder.run
    let dropped: readonly string[] = []
    this.shell.attend(this.current, game)
    // A tick that halted is half done, so its state is no place to go on from.
    if (this.stopped) this.restart({ game, seed })
    else this.change(() => (dropped = this.current.rebundle(game)))
    return dropped
  }

  /**
   * Pauses, and draws any Sim's tick with its HUD and perhaps an open screen. It is left untouched.
   * Say that it `follows` when it is a few ticks after the last one shown, so that effects run on.
   */
  show(
    sim: Sim,
    { screen, follows }: { screen?: string | undefined; follows?: boolean } = {},
  ): void {
    this.pause()
    this.shell.menu.close()
    this.picture.guest = { sim, screen }
    this.change(() => this.picture.take(sim, follows ? 'step' : 'cut'))
  }

  showLive(): void {
    if (!this.picture.guest) return
    this.picture.guest = undefined
    this.change(() => this.picture.take(this.current.sim, 'cut'))
  }

  /** Listens for steps, at most once a frame, and for any change of `playing`, `session` or `fault`. */
  onStep(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  redraw(): void {
    this.picture.invalidate()
    this.schedule()
  }

  /** Asks for a frame, in which the screens are drawn again, and the stage if it has changed. */
  schedule(): void {
    if (this.lifetime.signal.aborted) return
    this.request ??= requestAnimationFrame((nowMs) => this.onFrame(nowMs))
  }

  /** Draws at once a still that owes nothing to earlier ticks or frames. */
  drawStill(): void {
    this.change(() => this.picture.take(this.picture.guest?.sim ?? this.current.sim, 'cut'))
    this.draw(undefined)
  }

  /** Draws a still once every file that it shows has arrived. */
  async drawWhole(): Promise<void> {
    do this.drawStill()
    while (await this.media?.arrivals())
  }

  dispose(): void {
    this.lifetime.abort()
    if (this.request !== undefined) cancelAnimationFrame(this.request)
    this.unobserve?.()
    this.listeners.clear()
    this.sounds.dispose()
    this.picture.dispose()
  }

  /** The game waits behind the player's menu, and while it cannot be seen. */
  private get isStepping(): boolean {
    return this.isRunning && !this.shell.menu.isOpen && !this.picture.isLost
  }

  private attach(session: Session): void {
    this.unobserve?.()
    this.current = session
    this.stopped = this.picture.guest = this.script = undefined
    this.deafSteps = 0
    this.shell.attend(session)
    this.unobserve = session.recorder.observe({
      stepped: (sim) => this.stepped(sim),
      marked: (sim, { type }) => {
        if (type === 'boot' || type === 'load') this.picture.take(sim, 'cut')
        else if (type === 'stage' || type === 'bundle') this.picture.take(sim, 'step')
      },
    })
    this.redraw()
  }

  private stepped(sim: Sim): void {
    this.picture.take(sim, 'step')
    if (this.isRunning && this.speed <= 2) this.sounds.cue(earOf(sim), this.stage)
    if (sim.outcome && this.isRunning) this.deafSteps = ENDING_DEAF_SEC * sim.game.tickHz
  }

  private step(): void {
    const { stage, current } = this
    if (!stage || this.stopped) return
    const intent = this.hands.poll(stage, this.shell.pad)
    if (this.script) {
      if (this.script.next().done) this.script = undefined
    } else current.advance(this.deafSteps-- > 0 ? {} : intent)
    if (current.menuSound) this.sounds.menu(earOf(current.sim), current.menuSound)
  }

  private onFrame(nowMs: number): void {
    this.request = undefined
    this.shell.listen()
    if (!this.isStepping) this.pace.rest()
    else {
      const steps = this.pace.stepsAt(nowMs, this.current.recorder.game.tickHz * this.speed)
      const deadline = performance.now() + STEP_BUDGET_MS
      this.guarded(() => {
        for (let i = 0; i < steps && this.isStepping && performance.now() < deadline; i++)
          this.step()
        this.sounds.mix(earOf(this.current.sim), this.stage)
        // Nothing moves behind a title, so the time that a sound takes to build is not missed there.
        if (this.current.phase === 'title') this.sounds.bank.buildNext(this.current.sim.game)
      })
    }
    const isMoving = this.isStepping && this.current.phase === 'playing'
    this.draw(isMoving ? this.pace.alpha : undefined)
    for (const listener of this.listeners) listener()
    if (this.isRunning || this.shell.menu.isOpen) this.schedule()
  }

  private draw(alpha: number | undefined): void {
    const { picture, shell } = this
    const wasStopped = this.stopped !== undefined
    this.guarded(() => picture.drawStage(alpha))
    this.guarded(() => picture.drawScreens(shell, shell.controlOf, this.stopped))
    this.guarded(() => shell.draw())
    if (this.stopped && !wasStopped) this.schedule()
  }

  /** Whatever goes wrong becomes words on the screen. */
  private guarded(work: () => unknown): void {
    try {
      work()
    } catch (error) {
      this.stopped ??= faultOf(error)
      this.setRunning(false)
    }
  }

  /** Changes what is to be seen, outside the frame loop. */
  private change(work: () => unknown): void {
    this.guarded(work)
    this.redraw()
  }

  private setRunning(isRunning: boolean): void {
    if (isRunning === this.isRunning) return
    this.isRunning = isRunning
    this.pace.rest()
    this.sounds.setHeard(isRunning)
    this.redraw()
  }

  private onVisibility(ownsPage: boolean): void {
    this.pace.rest()
    this.hands.release()
    this.sounds.setHeard(this.isRunning && !document.hidden)
    if (!document.hidden || !ownsPage || !this.isRunning || this.script) return
    this.current.pause()
    this.shell.secure()
  }
}
