import { Failure } from '../base/failure'
import { didYouMean } from '../base/nearest'
import { screen } from '../kit/documents/screen'
import type { Recorder } from '../run/recorder'
import type { Save } from '../run/run'
import type { Game } from '../sim/game'
import type { Command, Receipt } from '../sim/input-frame'
import type { Sim } from '../sim/sim'
import { keptBy } from '../sim/variables'
import type { Effect } from './choices'
import { Keeper, keptInMemory, type KeptStore } from './keeping'
import { KeyGate, type SessionIntent } from './key-gate'
import { Menus, type Deed, type MenuSound } from './menus'
import { newestIn, PassingSlots, type SaveSlots } from './save-slots'
import type { SessionView } from './screen-view'
import { screensOf } from './screens'

export type { SessionIntent }

/** The page round a session that a person plays. A tour's has none. */
export interface SessionHost {
  openOptions(): void
  /** The player has saved, and should be told how that went. */
  saved(slot: string): void
  /** The player has loaded a save, of which these things no longer fitted the game. */
  resumed(save: Save, dropped: readonly string[]): void
}

const NO_RECEIPTS: readonly Receipt[] = []
const AFTER_THE_GAME: readonly Effect['type'][] = ['save', 'quit', 'load', 'continue']

/** A game as a person meets it: title, play, menus, saves and the ending. It needs no page. */
export class Session {
  host: SessionHost | undefined
  /** Gives the seed of each game that the player begins. Without it, each has that of the last. */
  drawSeed: (() => number) | undefined
  /** What the session itself has to say. It goes at the next press. */
  notice: string | undefined
  private readonly keys = new KeyGate()
  private readonly menus = new Menus(this)
  private readonly keeper: Keeper
  private isAtTitle = false
  private held: string | undefined
  private marked: string | null = null

  /** It takes up the recorder's game where that stands. If there is none yet, call `begin`. */
  constructor(
    readonly recorder: Recorder,
    readonly slots: SaveSlots = new PassingSlots(),
    readonly kept: KeptStore = keptInMemory(),
  ) {
    this.keeper = new Keeper(kept)
    recorder.observe({
      stepped: () => this.follow(),
      marked: (_, { type }) => (type === 'stage' || type === 'bundle') && this.follow(),
    })
    if (!recorder.started) return
    this.menus.follow(!this.sim.outcome)
    this.keeper.startFrom(this.sim.vars())
  }

  /** The live simulation. A boot, a load or a new bundle may replace it. */
  get sim(): Sim {
    return this.recorder.sim
  }

  get phase(): 'title' | 'playing' | 'paused' | 'won' | 'lost' {
    if (this.isAtTitle) return 'title'
    if (this.sim.outcome) return this.sim.outcome === 'win' ? 'won' : 'lost'
    return this.menus.pauses ? 'paused' : 'playing'
  }

  /** The id of the screen that holds the keys. */
  get openScreen(): string | undefined {
    return this.menus.top
  }

  /** Whether input reaches the game. */
  get hasControl(): boolean {
    return this.phase === 'playing' && this.menus.top === undefined && !this.sim.isInputHeld
  }

  /** What the screens did in the last step that can be heard. */
  get menuSound(): MenuSound | undefined {
    return this.menus.sound
  }

  /** Boots a fresh game, which waits behind the title screen if it has one and that is asked for. */
  begin(seed: number, { title }: { readonly title: boolean }): void {
    const kept = keptBy(this.recorder.game, this.kept.get())
    this.recorder.boot(seed, kept)
    this.keeper.startFrom(kept)
    this.enter(title && this.sim.game.manifest.flow.title !== undefined)
  }

  quit(): void {
    this.beginAgain({ title: true })
  }

  /**
   * Takes one step of input. The open screen has it if there is one, and otherwise the game. The
   * game steps unless it is over or waits behind a screen. Gives the answers to its commands.
   */
  advance(intent: SessionIntent): readonly Receipt[] {
    const wasOver = this.sim.outcome !== null
    const receipts = this.route(intent)
    const { phase } = this
    if (!wasOver && (phase === 'won' || phase === 'lost')) this.menus.end(phase)
    this.markScreen()
    return receipts
  }

  /** Opens the game's pause screen, if it has one and nothing else is in the way. */
  pause(): void {
    const { pause } = this.sim.game.manifest.flow
    if (pause !== undefined && this.phase === 'playing') this.open(pause)
  }

  /** Opens a screen over whatever is there, and gives it the keys. */
  open(id: string): void {
    this.menus.open(this.known(id))
    this.markScreen()
  }

  save(slot: string): void {
    this.slots.set(slot, this.sim.save())
  }

  /** Goes on from a save, and gives what had to be dropped from it. Fails if the slot is empty. */
  load(slot: string): readonly string[] {
    const dropped = this.goOnFrom(this.savedIn(slot))
    this.enter(false)
    return dropped
  }

  /** Loads a save as a player does: the game waits, and they are told. */
  resume(save: Save): void {
    const dropped = this.goOnFrom(save)
    this.enter(false)
    this.notice = 'Loaded.'
    this.pause()
    this.host?.resumed(save, dropped)
  }

  /** Goes on under an edited game, and gives what had to be dropped. */
  rebundle(game: Game): readonly string[] {
    const dropped = this.recorder.rebundle(game)
    if (game.manifest.flow.title === undefined) this.isAtTitle = false
    if (this.held !== undefined && !game.find(screen, this.held)) this.held = undefined
    this.menus.closeMissing()
    this.markScreen()
    return dropped
  }

  /** Holds a screen in the view, for a shot, and gives it no input. With no id, lets it go. */
  holdScreen(id?: string): void {
    this.held = id === undefined ? id : this.known(id)
    this.markScreen()
  }

  view(): SessionView {
    return { ...this.menus.view(this.held ?? this.menus.top), notice: this.notice }
  }

  private beginAgain(options: { readonly title: boolean }): void {
    this.begin(this.drawSeed?.() ?? this.sim.seed, options)
  }

  private savedIn(slot: string): Save {
    const save = this.slots.get(slot)
    if (save) return save
    const hint = didYouMean(slot, this.slots.keys()) ?? 'Save to it first.'
    throw new Failure('session.empty_slot', `Nothing is saved in "${slot}".`, hint)
  }

  private goOnFrom(save: Save): readonly string[] {
    const dropped = this.recorder.load(save, keptBy(this.recorder.game, this.kept.get()))
    this.keeper.startFrom(this.sim.vars())
    return dropped
  }

  private known(id: string): string {
    const { ids } = screensOf(this.sim)
    if (ids.includes(id)) return id
    throw new Failure('session.no_screen', `There is no Screen "${id}".`, didYouMean(id, ids))
  }

  private route(intent: SessionIntent): readonly Receipt[] {
    const pressed = this.keys.press(intent)
    if (pressed.length > 0 || intent.choose !== undefined) this.notice = undefined
    const taken = this.menus.take(intent, pressed)
    if (!taken) return this.play(intent, pressed)
    this.keys.block()
    return this.carryOut(taken.deed, (asked) => {
      const commands = [...(intent.commands ?? []), ...asked]
      const isRunning = !this.isAtTitle && !this.sim.outcome
      const steps = isRunning && (commands.length > 0 || !(taken.paused || this.menus.pauses))
      return steps ? this.recorder.step(this.keys.idle(commands)) : NO_RECEIPTS
    })
  }

  private play(intent: SessionIntent, pressed: readonly string[]): readonly Receipt[] {
    if (intent.choose !== undefined) {
      return this.carryOut(this.menus.chooseOnHud(intent.choose), (commands) => {
        if (this.phase !== 'playing' || this.menus.top !== undefined) return NO_RECEIPTS
        return this.play({ ...intent, choose: undefined, commands }, pressed)
      })
    }
    return this.sim.outcome ? NO_RECEIPTS : this.recorder.step(this.keys.pass(intent, pressed))
  }

  private enter(isAtTitle: boolean): void {
    this.isAtTitle = isAtTitle
    this.notice = undefined
    this.keys.forget()
    this.menus.closeAll()
    this.menus.follow(!isAtTitle && !this.sim.outcome)
    this.markScreen()
  }

  /** Does what the game has just asked of the screens and the saves. */
  private follow(): void {
    const isInPlay = !this.isAtTitle && !this.sim.outcome
    this.menus.follow(isInPlay)
    this.keeper.note(this.sim)
    for (const { id, fields } of isInPlay ? this.sim.events.emitted : []) {
      if (id === 'game.saved' && typeof fields.slot === 'string') this.save(fields.slot)
    }
  }

  private markScreen(): void {
    const shown = this.held ?? this.menus.top ?? null
    if (shown !== this.marked) this.recorder.mark({ type: 'screen', screen: shown })
    this.marked = shown
  }

  /** `step` hands the game its part. An effect that saves or leaves the game waits for that. */
  private carryOut(
    deed: Deed | undefined,
    step: (commands: readonly Command[]) => readonly Receipt[],
  ): readonly Receipt[] {
    const { effect, commands = [] } = deed ?? {}
    if (commands.length === 0 || !effect || !AFTER_THE_GAME.includes(effect.type)) {
      return step([...commands, ...this.perform(effect)])
    }
    const receipts = step(commands)
    if (effect.type !== 'save' || !this.sim.outcome) this.perform(effect)
    return receipts
  }

  private perform(effect: Effect | undefined): readonly Command[] {
    switch (effect?.type) {
      case 'command':
        return [{ ...effect.args, command: effect.command }]
      case 'start':
        if (this.isAtTitle) this.enter(false)
        else this.beginAgain({ title: false })
        break
      case 'quit':
        this.quit()
        break
      case 'save':
        this.save(effect.slot)
        if (this.host) this.host.saved(effect.slot)
        else this.notice = 'Saved.'
        break
      case 'load':
        this.resume(this.savedIn(effect.slot))
        break
      case 'continue':
        this.resume(this.savedIn(newestIn(this.slots) ?? ''))
        break
      case 'options':
        this.host?.openOptions()
        break
      default:
    }
    return []
  }
}
