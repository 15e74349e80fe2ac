import { screen } from '../kit/documents/screen'
import type { Sounds } from '../present/audio/sounds'
import type { Media } from '../present/media'
import { Overlay } from '../present/screens/overlay'
import type { ScreenView, SessionView } from '../session/screen-view'
import type { Session, SessionHost } from '../session/session'
import type { Game } from '../sim/game'
import type { Save } from '../sim/state/save'
import { Controls, keyName, padName } from './controls'
import type { Devices } from './devices'
import type { Hands } from './hands'
import type { Context } from './menu/context'
import { mainPage } from './menu/main-page'
import { Menu, type Page } from './menu/menu'
import { MenuInput, openersOf } from './menu/menu-input'
import { bannerMarkup, cornerMarkup, menuMarkup } from './menu/menu-markup'
import menuCss from './menu/menu.css?inline'
import { continuePage, flawPage, loadedPage, stalePage, updatedPage } from './menu/questions'
import { flawIn, receiptFor, TROUBLES } from './menu/save-words'
import type { PadState } from './pad'
import { Autosave } from './saves/autosave'
import type { Keeping, Trouble } from './saves/keeping'
import { beforeUpdate } from './saves/slots'
import { settingsIn, type Settings } from './settings'
import { TouchControls } from './touch/touch-controls'
import { touchCapOf, touchLayout, withoutTabHints, type TouchLayout } from './touch/touch-layout'
import touchCss from './touch/touch.css?inline'

/** As much of the Player as its shell needs. */
export interface Played {
  readonly session: Session
  readonly playing: boolean
  readonly fault: unknown
  readonly sounds: Pick<Sounds, 'setVolume'>
  readonly picture: { readonly isLost: boolean }
  schedule(): void
}

export interface ShellOptions {
  readonly keeping: Keeping
  readonly hands: Hands
  readonly devices: Devices
  readonly frame: HTMLElement
  readonly media: Media | undefined
  readonly ownsPage: boolean
  readonly signal: AbortSignal
}

const BANNER_MS = 12_000
const LOST = 'The browser has taken the picture away. The game waits while it is brought back.'

/** While the game waits, or always if it never does, unless the open screen has a button of its own. */
function needsOptionsButton({ sim: { game }, phase, openScreen }: Session): boolean {
  if (phase === 'playing' && game.manifest.flow.pause !== undefined) return false
  const { widgets = [] } = game.find(screen, openScreen) ?? {}
  return !widgets.some(
    ({ widget }) => widget.type === 'button' && widget.effect?.type === 'options',
  )
}

/** What every game has round it, whatever its documents: a menu, an autosave and touch controls. */
export class Shell implements Context, SessionHost {
  readonly menu = new Menu(() => this.player.schedule())
  readonly keeping: Keeping
  settings: Settings
  private readonly overlay: Overlay
  private readonly input: MenuInput
  private readonly touch: TouchControls
  private readonly autosave: Autosave
  private shown: { game: Game; layout: TouchLayout } | undefined
  private banner: { words: string; untilMs: number } | undefined

  constructor(
    private readonly player: Played,
    private readonly options: ShellOptions,
  ) {
    const { keeping, hands, frame, media, ownsPage, signal } = options
    const { menu } = this
    const press = (action: string) =>
      action === 'options' ? this.openOptions() : menu.press(action)
    this.keeping = keeping
    this.settings = settingsIn(keeping.settings)
    this.autosave = new Autosave(keeping)
    this.input = new MenuInput(menu, hands, ownsPage ? () => this.openOptions() : undefined)
    this.touch = new TouchControls(hands, frame, signal)
    this.overlay = new Overlay(
      { hover: (key) => menu.hover(key), choose: (key) => menu.choose(key), press },
      media,
    )
    this.overlay.addStyle(menuCss + touchCss)
    frame.append(this.overlay.element)
    player.sounds.setVolume(this.settings.volume)
    keeping.onTrouble = (trouble) => this.tellOf(trouble)

    const onKeyDown = (event: KeyboardEvent) => {
      this.touch.isInUse = false
      if (this.isPlayers) this.input.keyDown(event)
    }
    const keys = ownsPage ? document.documentElement : frame
    keys.addEventListener('keydown', onKeyDown, { signal, capture: true })
    window.addEventListener('pagehide', () => this.secure(), { signal })
    window.addEventListener('focus', () => void this.catchUp(), { signal })
  }

  get session(): Session {
    return this.player.session
  }

  get hasStopped(): boolean {
    return this.player.fault !== undefined
  }

  get controls(): Controls {
    return this.options.hands.controls
  }

  get layout(): ReadonlyMap<string, string> | undefined {
    return this.options.devices.layout
  }

  get onPad(): boolean {
    return this.options.hands.onPad
  }

  /** The gamepad, unless the menu has it. */
  get pad(): PadState | undefined {
    return this.input.hasPad ? undefined : this.options.devices.pad()
  }

  /** Call when the Player has another session, or its session another game. */
  attend(session: Session, game = session.recorder.game): void {
    if (session.host !== this) this.menu.close()
    if (session.slots === this.keeping) session.host = this
    this.options.hands.controls = Controls.of(game, this.settings.bindings)
    this.overlay.setGame(game)
    this.shown = { game, layout: touchLayout(game) }
  }

  /** Says what a player who has just opened the page should know of their saves. */
  greet(): void {
    const { keeping, session } = this
    if (!this.isPlayers) return
    if (keeping.trouble) this.tellOf(keeping.trouble)
    if (session.phase !== 'title' && keeping.keys().length > 0) this.open(continuePage(this))
    for (const [slot, { flaw, previous }] of keeping.slots) {
      if (flaw && previous) this.open(flawPage(this, slot))
      else if (flaw) this.announce(flawIn(slot, flaw))
    }
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes }
    this.keeping.putSettings(this.settings)
    this.player.sounds.setVolume(this.settings.volume)
    this.attend(this.session)
  }

  openOptions(): void {
    if (!this.menu.isOpen) this.open(mainPage(this, this.options.frame))
  }

  saved(slot: string): void {
    const { session } = this
    void receiptFor(this.keeping, slot).then((words) => (session.notice = words))
  }

  resumed(save: Save, dropped: readonly string[]): void {
    const { keeping, session } = this
    const { worldStamp } = session.sim.game.bundle.manifest
    this.menu.close()
    if (save.worldStamp !== worldStamp || dropped.length > 0) {
      if (!keeping.get(beforeUpdate(save))) keeping.set(beforeUpdate(save), save)
      session.notice = undefined
      this.open(updatedPage(this, save, dropped))
    } else if (session.phase === 'playing') {
      session.notice = undefined
      this.open(loadedPage(this))
    }
  }

  /** Autosaves now, because the player may not be coming back to this page. */
  secure(): void {
    if (!this.hasStopped) this.autosave.now(this.session)
  }

  /** Call once a frame, before any step. */
  listen(): void {
    if (this.isPlayers) this.input.poll(this.options.devices.pad())
    if (this.onPad) this.touch.isInUse = false
  }

  /** The name of an action's control, as a hint shows it. */
  readonly controlOf = (action: string): string | undefined =>
    this.touch.isInUse && this.shown
      ? touchCapOf(this.shown.layout, action)
      : this.controls.capOf(action, this.onPad, this.layout)

  /** The session's screens, as they are shown beside the controls in use. */
  view(): SessionView {
    const { shown, touch } = this
    const view = this.session.view()
    if (!touch.isInUse || !shown) return view
    const trimmed = (one?: ScreenView) =>
      one && { ...one, widgets: withoutTabHints(one.widgets, shown.layout) }
    return { ...view, hud: trimmed(view.hud), menu: trimmed(view.menu) }
  }

  /** Call once a frame, after its steps. */
  draw(): void {
    const { menu, session, touch, player, shown, hasStopped } = this
    const isLive = this.isPlayers && player.playing
    const isInGame = isLive && session.phase === 'playing' && session.openScreen === undefined
    const { isLost } = player.picture
    if (isLive) this.autosave.follow(session)
    if (isLost) this.secure()
    if (this.banner && performance.now() > this.banner.untilMs) this.banner = undefined

    const words = isLost ? LOST : menu.isOpen ? undefined : this.banner?.words
    const isOffered = hasStopped || (isLive && needsOptionsButton(session))
    const hasCorner = this.options.ownsPage && this.isPlayers && isOffered && !menu.isOpen
    const hasTouch = shown && touch.isInUse && isInGame && !menu.isOpen
    if (!hasTouch) touch.liftAll()
    const layers = [
      ...(hasTouch ? touch.markup(shown.layout) : []),
      hasCorner &&
        cornerMarkup(this.capOf(openersOf(this.controls, this.onPad ? 'pad' : 'keys')[0])),
      menuMarkup(menu, this.capOf(this.onPad && !menu.capture ? 'b' : 'Escape')),
      words !== undefined && bannerMarkup(words),
    ]
    this.overlay.drawMarkup(layers.flatMap((layer) => layer || []))
  }

  /** A tour has a session with slots of its own, and no menu. */
  private get isPlayers(): boolean {
    return this.session.host === this && this.session.recorder.started
  }

  /** At the title there is nothing to lose by taking what another tab has saved. */
  private async catchUp(): Promise<void> {
    const isAtTitle = () => this.isPlayers && this.session.phase === 'title'
    // The game that waits behind it was booted with the kept variables as they were.
    if (isAtTitle() && (await this.keeping.catchUp()) && isAtTitle()) this.session.quit()
  }

  private capOf(control: string | undefined): string | undefined {
    if (control === undefined || this.touch.isInUse) return undefined
    return /^[a-z]/.test(control) ? padName(control) : keyName(control, this.layout)
  }

  private open(page: Page): void {
    this.options.hands.release()
    this.options.hands.dropTaps()
    if (!this.menu.isOpen) this.secure()
    this.menu.open(page)
  }

  private announce(words: string): void {
    this.banner = { words, untilMs: performance.now() + BANNER_MS }
    this.player.schedule()
  }

  private tellOf(trouble: Trouble): void {
    if (trouble === 'stale') this.open(stalePage(this))
    else this.announce(TROUBLES[trouble])
  }
}
