import { Overlay, type OverlayListener } from '../present/screens/overlay'
import type { Legend } from '../present/screens/widgets'
import { createStage, type Sighting, type Stage, type Views } from '../present/stage'
import { mediaIn } from '../present/view'
import { screensOf } from '../session/screens'
import type { Session } from '../session/session'
import type { Game } from '../sim/game'
import type { Subject } from '../sim/pilot'
import type { Sim } from '../sim/sim'
import type { Fault } from './fault'

export interface Guest {
  readonly sim: Sim
  readonly screen?: string | undefined
}

const FILL = 'position:absolute;inset:0;width:100%;height:100%'

/** A browser that has not given a lost context back by now is asked for a new one. */
const CONTEXT_WAIT_MS = 2000

/** A game's part of a page: the stage on a canvas, and the screens over it. */
export class Picture {
  readonly frame = document.createElement('div')
  /** What holds the canvas, which is replaced when the profile changes. Listen here. */
  readonly canvas = document.createElement('div')
  private readonly firstCanvas = document.createElement('canvas')
  private readonly overlay: Overlay
  /** Another run's tick, shown in place of the live game. */
  guest: Guest | undefined
  private isStale = true
  private renewal: number | undefined
  private made: Stage | undefined
  private game: Game | undefined
  private readonly sizes: ResizeObserver
  private readonly unlisten: (() => void) | undefined

  /** `onStale` is called when what is on the canvas has been lost or outdated, and must be drawn again. */
  constructor(
    element: HTMLElement,
    private readonly views: Views,
    listener: OverlayListener,
    onStale: () => void,
  ) {
    this.overlay = new Overlay(listener, mediaIn(views))
    this.unlisten = mediaIn(views)?.onArrival(onStale)
    this.frame.tabIndex = 0
    this.frame.setAttribute('role', 'application')
    this.frame.style.cssText = `${FILL};position:relative;overflow:hidden;outline:0;touch-action:manipulation;background:#10171e`
    this.canvas.style.cssText = this.firstCanvas.style.cssText = FILL
    this.canvas.append(this.firstCanvas)
    this.watchContext(onStale)
    this.frame.append(this.canvas, this.overlay.element)
    element.append(this.frame)
    this.sizes = new ResizeObserver(() => {
      this.fit()
      onStale()
    })
    this.sizes.observe(this.frame)
  }

  /** Undefined until a tick has been taken in, and where the browser cannot draw one. */
  get stage(): Stage | undefined {
    return this.made
  }

  /** Whether the browser has taken the graphics away for now. */
  get isLost(): boolean {
    return this.renewal !== undefined
  }

  /** Takes in a tick. One that does not follow the last is a `cut`. Throws if it cannot be drawn. */
  take(sim: Sim, how: 'step' | 'cut'): void {
    if (this.guest && this.guest.sim !== sim) return
    const stage = this.stageFor(sim.game)
    stage.ticked(sim.surface())
    if (how === 'cut') stage.settle()
    this.invalidate()
  }

  invalidate(): void {
    this.isStale = true
  }

  /** Draws a frame of play, or with no `alpha` a still, unless that is on the canvas already. */
  drawStage(alpha: number | undefined): void {
    const isWanted = this.isStale || alpha !== undefined
    this.isStale = false
    if (isWanted && !this.isLost) this.made?.present(alpha)
  }

  /** A fault takes the place of the live screens. What led up to it can still be looked at. */
  drawScreens(
    live: Pick<Session, 'view'>,
    controlOf: Legend['controlOf'],
    fault: Fault | undefined,
  ): void {
    const { guest, overlay } = this
    if (guest && this.made) overlay.draw(screensOf(guest.sim).view(guest.screen), controlOf)
    else if (fault) overlay.drawFault(fault)
    else overlay.draw(live.view(), controlOf)
  }

  /** How a viewer would find a subject: in plain sight, or why not. */
  sighting(subject: Subject): Sighting | 'behind a screen' {
    const sighting = this.made?.sees(subject) ?? 'out of frame'
    const pixel = this.made?.toScreen(subject.pos)
    return sighting === 'seen' && pixel && this.overlay.covers(...pixel)
      ? 'behind a screen'
      : sighting
  }

  dispose(): void {
    clearTimeout(this.renewal)
    this.sizes.disconnect()
    this.unlisten?.()
    this.made?.dispose()
    this.frame.remove()
  }

  private watchContext(onStale: () => void): void {
    const renew = () => {
      clearTimeout(this.renewal)
      this.renewal = undefined
      this.made?.renew()
      onStale()
    }
    const onLost = () => {
      if (this.frame.isConnected) this.renewal ??= window.setTimeout(renew, CONTEXT_WAIT_MS)
      onStale()
    }
    this.canvas.addEventListener('webglcontextlost', onLost, { capture: true })
    this.canvas.addEventListener('webglcontextrestored', renew, { capture: true })
  }

  private stageFor(game: Game): Stage {
    if (this.made && game === this.game) return this.made
    this.overlay.setGame(game)
    this.frame.setAttribute('aria-label', game.manifest.name ?? 'Game')
    this.made?.setGame(game)
    this.made ??= createStage(this.firstCanvas, game, this.views)
    this.game = game
    this.fit()
    return this.made
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.frame
    if (clientWidth > 0 && clientHeight > 0) {
      this.made?.resize(clientWidth, clientHeight, devicePixelRatio)
    }
  }
}
