import { required } from '../base/invariant'
import { screen } from '../kit/documents/screen'
import type { Command } from '../sim/input-frame'
import type { Sim } from '../sim/sim'
import {
  choicesOf,
  doesSomething,
  type Choice,
  type Circumstances,
  type Effect,
  type LinkedScreen,
} from './choices'
import { keyInFocus, type Focus } from './focus'
import { glance } from './glance'
import { plainHud } from './plain-hud'
import type { ScreenView, SessionView } from './screen-view'
import { shownIn, widgetViews } from './widget-views'

type IsSaved = Circumstances['isSaved']

const NOTHING_SAVED: IsSaved = () => false
/** The simulation may not know what is saved. */
const EVERYTHING_SAVED: IsSaved = () => true
const NONE: readonly string[] = []
const CLOSE: Effect = { type: 'close' }

/** A game's Screen documents, linked to one simulation. It only reads. */
export class Screens {
  readonly ids: readonly string[]
  private readonly linked: ReadonlyMap<string, LinkedScreen>
  private readonly conditional: readonly LinkedScreen[]

  constructor(private readonly sim: Sim) {
    this.linked = new Map(sim.documents(screen).map((document) => [document.id, document]))
    this.ids = [...this.linked.keys()]
    this.conditional = [...this.linked.values()].filter(({ openWhile }) => openWhile)
  }

  /** The screens that the state of the game keeps open, the topmost last. */
  demanded(): readonly string[] {
    const { all } = this.sim.screens
    if (all.size === 0 && this.conditional.length === 0) return NONE
    const held = this.conditional.filter(({ id, openWhile }) => !all.has(id) && glance(openWhile))
    return [...held.map(({ id }) => id), ...all.keys()]
  }

  /** What `back` does on a screen, if anything. */
  backOf(id: string): Effect | undefined {
    const { title, won, lost, hud } = this.flow
    const onBack = this.sim.game.get(screen, id).onBack
    const mayClose = this.sim.screens.all.get(id)?.closable ?? !this.demanded().includes(id)
    return onBack ?? (mayClose && ![title, won, lost, hud].includes(id) ? CLOSE : undefined)
  }

  /** Whether something on a screen that can be chosen now would close it. */
  offersClose(id: string): boolean {
    const closes = (choice: Choice) => choice.closes || choice.effect?.type === 'close'
    const plain = this.choices(id, NOTHING_SAVED).filter(({ tap }) => !tap)
    return (
      this.backOf(id)?.type === 'close' ||
      plain.some((choice) => closes(choice) && choice.reason === undefined)
    )
  }

  /** What a bot can choose on a screen within reach: by default, the one that the game keeps on top. */
  offered(id = this.demanded().at(-1)): { readonly choice: Choice; readonly command: Command }[] {
    if (id === undefined || !this.inReach().has(id)) return []
    return this.choices(id, NOTHING_SAVED).flatMap((choice) => {
      const command = choice.tap ?? commandOf(id, choice.effect)
      return command && choice.reason === undefined ? [{ choice, command }] : []
    })
  }

  /** A button or a row that acts, if the player can have it before them. */
  tappable(id: string, widgetId: string, row: string) {
    const key = row === '' ? widgetId : `${widgetId}/${row}`
    const choice = this.choices(id, EVERYTHING_SAVED).find((each) => each.key === key)
    const widget = this.get(id).widgets.find((each) => each.id === widgetId)?.widget
    if (!choice?.tap || !widget || !('do' in widget)) return undefined
    // A button that starts a game acts in that game's first tick.
    const isShowing = choice.effect?.type === 'start' ? this.sim.tick <= 1 : this.inReach().has(id)
    return isShowing ? { choice, actions: widget.do } : undefined
  }

  pauses(id: string): boolean {
    return this.sim.screens.all.get(id)?.pause ?? (this.get(id).pauses || id === this.flow.pause)
  }

  /** The screen that one of these actions opens. */
  openedBy(pressed: readonly string[]): string | undefined {
    return this.ids.find((id) => pressed.some((action) => action === this.openerOf(id)))
  }

  /** The screens that share a slate with this one, itself included. */
  tabsOf(id: string): readonly string[] {
    const isTab = (other: string) => {
      const { frame, opensWith } = this.get(other)
      return frame === 'slate' && opensWith !== undefined && other !== this.flow.pause
    }
    return isTab(id) ? this.ids.filter(isTab) : [id]
  }

  /** In the order in which they are laid out. */
  choices(id: string, isSaved: IsSaved, parent?: string): Choice[] {
    return shownIn(this.get(id), parent).flatMap((placed) =>
      placed.widget.type === 'frame'
        ? this.choices(id, isSaved, placed.id)
        : choicesOf(id, placed, { sim: this.sim, isSaved }),
    )
  }

  /** The choice that has the focus, or else the first that can be chosen, or else the first. */
  focused(id: string, isSaved: IsSaved, focus: Focus | undefined): Choice | undefined {
    const choices = this.choices(id, isSaved)
    const key =
      focus &&
      keyInFocus(
        focus,
        choices.map((choice) => choice.key),
      )
    const held = choices.find((choice) => choice.key === key)
    return held ?? choices.find(({ reason }) => reason === undefined) ?? choices[0]
  }

  /** The HUD, and over it the screen `id`. A veil, or the title, hides the HUD. */
  view(id: string | undefined, isSaved = NOTHING_SAVED, focus?: Focus): SessionView {
    const { hud, title } = this.flow
    const isMenu = id !== undefined && id !== hud && this.linked.has(id)
    const menu = isMenu ? this.viewOf(id, isSaved, this.focused(id, isSaved, focus)) : undefined
    if (menu && (menu.frame === 'veil' || id === title)) return { menu }
    return { hud: hud === undefined ? plainHud(this.sim) : this.viewOf(hud, isSaved), menu }
  }

  /** One screen by itself, for its author, who should see a hand before any has been drawn. */
  specimen(id: string): SessionView {
    const { hud, menu } = this.view(id)
    const seen = menu ?? hud
    if (seen?.id !== id) return { hud }
    const focus = this.focused(id, NOTHING_SAVED, undefined)?.key
    const now = { sim: this.sim, isSaved: NOTHING_SAVED, focus: menu && focus, standsIn: true }
    const filled = { ...seen, widgets: widgetViews(this.get(id), now) }
    return menu ? { menu: filled } : { hud: filled }
  }

  /**
   * The screens that may be showing. Which of them the player has opened is no part of the state,
   * so this is every one that they could reach by keys and buttons alone.
   */
  private inReach(): ReadonlySet<string> {
    const { hud, pause } = this.flow
    const top = this.demanded().at(-1)
    const atWill =
      top === undefined ? [hud, ...this.ids.filter((id) => this.get(id).opensWith)] : [top]
    const reached = new Set([pause, ...atWill].filter((id) => id !== undefined))
    for (const id of reached) {
      const offered = this.choices(id, EVERYTHING_SAVED).filter(
        ({ reason }) => reason === undefined,
      )
      for (const effect of [this.backOf(id), ...offered.map((choice) => choice.effect)]) {
        if (effect?.type === 'open') reached.add(effect.screen)
      }
    }
    return reached
  }

  private get flow() {
    return this.sim.game.manifest.flow
  }

  private get(id: string): LinkedScreen {
    return required(this.linked.get(id), `Screen ${id}`)
  }

  private openerOf(id: string): string | undefined {
    return this.get(id).opensWith ?? (id === this.flow.pause ? 'pause' : undefined)
  }

  private viewOf(id: string, isSaved: IsSaved, focused?: Choice): ScreenView {
    const tabs = this.tabsOf(id).map((tab) => ({
      screen: tab,
      heading: glance(this.get(tab).heading) ?? '',
      action: this.openerOf(tab),
    }))
    return {
      id,
      frame: this.get(id).frame,
      tabs,
      widgets: widgetViews(this.get(id), { sim: this.sim, isSaved, focus: focused?.key }),
      verb:
        focused && doesSomething(focused) && focused.reason === undefined
          ? focused.verb
          : undefined,
      reason: focused?.reason,
      canClose: this.backOf(id) !== undefined,
    }
  }
}

function commandOf(screen: string, effect: Effect | undefined): Command | undefined {
  if (effect?.type === 'close') return { command: 'close_screen', screen }
  return effect?.type === 'command' ? { ...effect.args, command: effect.command } : undefined
}

const known = new WeakMap<Sim, Screens>()

export function screensOf(sim: Sim): Screens {
  const screens = known.get(sim) ?? new Screens(sim)
  known.set(sim, screens)
  return screens
}
