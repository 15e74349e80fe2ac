import type { Choice, Effect } from './choices'
import type { SessionIntent } from './key-gate'
import type { SessionView } from './screen-view'
import { screensOf } from './screens'
import type { Session } from './session'

export type MenuSound = 'move' | 'choose' | 'refuse' | 'turn' | 'won' | 'lost'

/** What the screens made of a step's input. */
interface Taken {
  /** Whether the game was waiting when the step began. */
  readonly paused: boolean
  /** What is left for the session to do. */
  readonly effect?: Effect
}

/** The screens that are open, one over another, and where the focus is in each. */
export class Menus {
  sound: MenuSound | undefined
  private opened: string[] = []
  private readonly focus = new Map<string, string>()
  private readonly isSaved = (slot: string) => this.session.slots.get(slot) !== undefined

  constructor(private readonly session: Pick<Session, 'sim' | 'slots' | 'phase'>) {}

  get top(): string | undefined {
    const { sim, phase } = this.session
    const isInPlay = phase === 'playing' || phase === 'paused'
    return this.opened.at(-1) ?? (isInPlay ? undefined : sim.game.manifest.flow[phase])
  }

  get pauses(): boolean {
    return this.opened.length > 0 && this.opened.some((id) => this.screens.pauses(id))
  }

  open(id: string): void {
    this.opened = [...this.opened.filter((other) => other !== id), id]
    this.focus.delete(id)
    this.sound = 'turn'
  }

  closeAll(): void {
    this.opened = []
    this.focus.clear()
  }

  end(how: 'won' | 'lost'): void {
    this.closeAll()
    this.sound = how
  }

  closeMissing(): void {
    this.opened = this.opened.filter((id) => this.screens.ids.includes(id))
  }

  view(id: string | undefined): SessionView {
    return this.screens.view(id, this.isSaved, this.focus.get(id ?? ''))
  }

  /** Works the screens with a step's input. Undefined if that input is the game's. */
  take(intent: SessionIntent, pressed: readonly string[]): Taken | undefined {
    this.sound = undefined
    const { top } = this
    if (top === undefined) {
      const wanted = pressed.length > 0 ? this.screens.openedBy(pressed) : undefined
      if (wanted === undefined || this.session.sim.outcome) return undefined
      this.open(wanted)
      return { paused: false }
    }
    const paused = this.session.phase !== 'playing'
    if (intent.hover !== undefined) this.moveFocus(top, intent.hover)
    if (intent.choose !== undefined) return { paused, effect: this.choose(top, intent.choose) }
    return { paused, effect: pressed.length > 0 ? this.work(top, pressed) : undefined }
  }

  /** A button on the HUD is for the pointer alone, and the game keeps the keys. */
  chooseOnHud(key: string): Effect | undefined {
    const { hud } = this.session.sim.game.manifest.flow
    return hud === undefined || this.top !== undefined ? undefined : this.choose(hud, key)
  }

  private get screens() {
    return screensOf(this.session.sim)
  }

  private choices(id: string): readonly Choice[] {
    return this.screens.choices(id, this.isSaved)
  }

  private focused(id: string): Choice | undefined {
    return this.screens.focused(id, this.isSaved, this.focus.get(id))
  }

  /** One key may stand for several actions, so only the first that means something here counts. */
  private work(id: string, pressed: readonly string[]): Effect | undefined {
    const wanted = this.screens.openedBy(pressed)
    const isOverGame =
      this.opened.length === 1 && ['playing', 'paused'].includes(this.session.phase)
    if (pressed.includes('confirm')) return this.choose(id, this.focused(id)?.key)
    if (pressed.includes('back') || wanted === id) this.close()
    else if (wanted !== undefined && isOverGame) this.turnTo(id, wanted)
    else if (pressed.includes('move_up')) this.stepFocus(id, -1)
    else if (pressed.includes('move_down')) this.stepFocus(id, 1)
    else if (pressed.includes('move_left')) this.stepAcross(id, -1)
    else if (pressed.includes('move_right')) this.stepAcross(id, 1)
    return undefined
  }

  private close(): void {
    if (this.opened.pop() !== undefined) this.sound = 'turn'
  }

  /** A tab takes the place of another. Only the pause screen goes over whatever is open. */
  private turnTo(from: string, to: string): void {
    const isTab = this.screens.tabsOf(from).includes(to)
    if (isTab) this.opened.pop()
    if (isTab || to === this.session.sim.game.manifest.flow.pause) this.open(to)
  }

  private stepAcross(id: string, by: number): void {
    const tabs = this.screens.tabsOf(id)
    const next = tabs.at((tabs.indexOf(id) + by) % tabs.length)
    if (next === undefined || next === id) this.stepFocus(id, by)
    else this.turnTo(id, next)
  }

  private stepFocus(id: string, by: number): void {
    const keys = this.choices(id).map(({ key }) => key)
    const next = keys.at((keys.indexOf(this.focused(id)?.key ?? '') + by) % keys.length)
    if (next !== undefined) this.moveFocus(id, next)
  }

  private moveFocus(id: string, key: string): void {
    if (key !== this.focused(id)?.key) this.sound = 'move'
    this.focus.set(id, key)
  }

  private choose(id: string, key: string | undefined): Effect | undefined {
    const choice = this.choices(id).find((other) => other.key === key)
    if (!choice?.effect) return undefined
    this.focus.set(id, choice.key)
    if (choice.reason !== undefined) {
      this.sound = 'refuse'
      return undefined
    }
    if (choice.closes || choice.effect.type === 'close') this.close()
    if (choice.effect.type === 'open') this.open(choice.effect.screen)
    this.sound = 'choose'
    return choice.effect
  }
}
