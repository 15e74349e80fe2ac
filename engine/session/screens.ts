import { required } from '../base/invariant'
import { screen } from '../kit/documents/screen'
import type { Sim } from '../sim/sim'
import { choicesOf, type Choice, type Circumstances, type LinkedScreen } from './choices'
import { glance } from './glance'
import { plainHud } from './plain-hud'
import type { ScreenView, SessionView } from './screen-view'
import { shownIn, widgetViews } from './widget-views'

type IsSaved = Circumstances['isSaved']

const NOTHING_SAVED: IsSaved = () => false

/** A game's Screen documents, linked to one simulation. It only reads. */
export class Screens {
  readonly ids: readonly string[]
  private readonly linked: ReadonlyMap<string, LinkedScreen>

  constructor(private readonly sim: Sim) {
    this.linked = new Map(sim.documents(screen).map((document) => [document.id, document]))
    this.ids = [...this.linked.keys()]
  }

  pauses(id: string): boolean {
    return this.get(id).pauses || id === this.flow.pause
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
        : choicesOf(placed, { sim: this.sim, isSaved }),
    )
  }

  /** The choice with this key, or else the first that can be chosen, or else the first. */
  focused(id: string, isSaved: IsSaved, key: string | undefined): Choice | undefined {
    const choices = this.choices(id, isSaved)
    const held = choices.find((choice) => choice.key === key)
    return held ?? choices.find(({ reason }) => reason === undefined) ?? choices[0]
  }

  /** The HUD, and over it the screen `id`. A veil, or the title, hides the HUD. */
  view(id: string | undefined, isSaved = NOTHING_SAVED, focus?: string): SessionView {
    const { hud, title } = this.flow
    const isMenu = id !== undefined && id !== hud && this.linked.has(id)
    const menu = isMenu ? this.viewOf(id, isSaved, this.focused(id, isSaved, focus)) : undefined
    if (menu && (menu.frame === 'veil' || id === title)) return { menu }
    return { hud: hud === undefined ? plainHud(this.sim) : this.viewOf(hud, isSaved), menu }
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
    const { title, won, lost, hud } = this.flow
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
      verb: focused?.effect && focused.reason === undefined ? focused.verb : undefined,
      reason: focused?.reason,
      canClose: ![title, won, lost, hud].includes(id),
    }
  }
}

const known = new WeakMap<Sim, Screens>()

export function screensOf(sim: Sim): Screens {
  const screens = known.get(sim) ?? new Screens(sim)
  known.set(sim, screens)
  return screens
}
