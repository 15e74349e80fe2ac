import type { Command } from '../sim/input-frame'
import { doesSomething, type Choice, type Effect } from './choices'
import type { Focus } from './focus'
import type { SessionIntent } from './key-gate'
import { isSavedIn } from './save-slots'
import type { SessionView } from './screen-view'
import { screensOf } from './screens'
import type { Session } from './session'

export type MenuSound = 'move' | 'choose' | 'refuse' | 'turn' | 'won' | 'lost'

/** What a choice leaves to be done: by the session, and then by the game. */
export interface Deed {
  readonly effect?: Effect | undefined
  readonly commands?: readonly Command[]
}

/** What the screens made of a step's input. */
interface Taken {
  /** Whether the game was waiting when the step began. */
  readonly paused: boolean
  readonly deed?: Deed | undefined
}

/** The screens that are open, one over another, and where the focus is in each. */
export class Menus {
  sound: MenuSound | undefined
  private opened: string[] = []
  /** Those of them that the game's own state keeps open. */
  private demanded: readonly string[] = []
  private readonly focus = new Map<string, Focus>()
  private readonly isSaved = (slot?: string) => isSavedIn(this.session.slots, slot)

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
    this.demanded = []
    this.focus.clear()
  }

  /** Opens and closes what the game has, since it was last asked. */
  follow(isInPlay: boolean): void {
    const { dismissed } = this.session.sim.screens
    const was = this.demanded
    const now = isInPlay ? this.screens.demanded() : []
    if (dismissed.size + was.length + now.length === 0) return
    const isGone = (id: string) => dismissed.has(id) || (was.includes(id) && !now.includes(id))
    this.opened = this.opened.filter((id) => !isGone(id))
    const from = now.findIndex((id, at) => id !== was[at] || !this.opened.includes(id))
    for (const id of from < 0 ? [] : now.slice(from)) this.open(id)
    this.demanded = now
    dismissed.clear()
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
    if (intent.choose !== undefined) return { paused, deed: this.choose(top, intent.choose) }
    return { paused, deed: pressed.length > 0 ? this.work(top, pressed) : undefined }
  }

  /** A button on the HUD is for the pointer alone, and the game keeps the keys. */
  chooseOnHud(key: string): Deed | undefined {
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

  private keysOf(id: string): string[] {
    return this.choices(id).map(({ key }) => key)
  }

  private setFocus(id: string, key: string): void {
    this.focus.set(id, { key, among: this.keysOf(id) })
  }

  /** One key may stand for several actions, so only the first that means something here counts. */
  private work(id: string, pressed: readonly string[]): Deed | undefined {
    const wanted = this.screens.openedBy(pressed)
    const isAlone = this.opened.length === 1 || this.demanded.includes(id)
    const isOverGame = isAlone && ['playing', 'paused'].includes(this.session.phase)
    if (pressed.includes('confirm')) return this.choose(id, this.focused(id)?.key)
    const back = pressed.includes('back') || wanted === id ? this.screens.backOf(id) : undefined
    if (back) return this.goBack(id, back)
    if (wanted !== undefined && isOverGame) this.turnTo(id, wanted)
    else if (pressed.includes('move_up')) this.stepFocus(id, -1)
    else if (pressed.includes('move_down')) this.stepFocus(id, 1)
    else if (pressed.includes('move_left')) this.stepAcross(id, -1)
    else if (pressed.includes('move_right')) this.stepAcross(id, 1)
    return undefined
  }

  /** One that the game opened is for the game to close, so this gives the command that asks. */
  private close(id: string): Command[] {
    if (this.session.sim.screens.isOpen(id)) return [{ command: 'close_screen', screen: id }]
    if (!this.demanded.includes(id)) this.opened = this.opened.filter((other) => other !== id)
    return []
  }

  private goBack(id: string, effect: Effect): Deed {
    const commands = effect.type === 'close' ? this.close(id) : []
    if (effect.type === 'open') this.open(effect.screen)
    this.sound = 'turn'
    return { effect, commands }
  }

  /** A tab takes the place of another. Only the pause screen goes over whatever is open. */
  private turnTo(from: string, to: string): void {
    const isTab = !this.demanded.includes(from) && this.screens.tabsOf(from).includes(to)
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
    const keys = this.keysOf(id)
    const next = keys.at((keys.indexOf(this.focused(id)?.key ?? '') + by) % keys.length)
    if (next !== undefined) this.moveFocus(id, next)
  }

  private moveFocus(id: string, key: string): void {
    if (key !== this.focused(id)?.key) this.sound = 'move'
    this.setFocus(id, key)
  }

  private choose(id: string, key: string | undefined): Deed | undefined {
    const choice = this.choices(id).find((other) => other.key === key)
    if (!choice || !doesSomething(choice)) return undefined
    this.setFocus(id, choice.key)
    if (choice.reason !== undefined) {
      this.sound = 'refuse'
      return undefined
    }
    const { effect, tap, closes } = choice
    const closing = closes || effect?.type === 'close' ? this.close(id) : []
    if (effect?.type === 'open') this.open(effect.screen)
    this.sound = 'choose'
    // A tap closes the screen itself, which has to be showing until then.
    return { effect, commands: tap ? [tap] : closing }
  }
}
