import type { Site } from '../base/diagnostic'
import type { JsonObject } from '../base/json'
import type { Vec3 } from '../base/vec3'
import { Scope, type Entity, type Value } from '../expr/value'
import type { DocumentKind, LinkedDocument } from '../kit/define-document'
import { field } from '../kit/field'
import type { Expr } from '../kit/linked'
import { documentPlace } from '../kit/place'
import { Publisher } from '../surface/publisher'
import type { Happening, Surface } from '../surface/surface'
import { Budget } from './budget'
import { dispatch, judge } from './dispatcher'
import { Entities } from './entities'
import { Events } from './events'
import type { Game } from './game'
import { HandlerTable } from './handlers'
import { Holdings } from './holdings'
import { NO_INPUT, type Command, type InputFrame, type Receipt } from './input-frame'
import type { KitSim, ListRow } from './kit-sim'
import { Linker } from './link/linker'
import { OpenScreens } from './open-screens'
import type { Subject } from './pilot'
import { setUpKits } from './set-up-kits'
import { Spawner } from './spawner'
import { startGame } from './start-game'
import type { Cell } from './state/globals'
import { catchUp, loadState } from './state/load'
import { plainState, type PlainState } from './state/plain-state'
import { saveOf, type Save } from './state/save'
import { restoreSnapshot, takeSnapshot, type Snapshot } from './state/snapshot'
import { stateHash } from './state/state-hash'
import type { Store } from './state/store'
import { Streams } from './state/streams'
import { Stats } from './stats'
import { findSubject } from './subjects'
import { Tables } from './tables'
import { Values } from './values'
import { Variables, type Kept, type Scalar } from './variables'
import { Warnings, type Warning } from './warnings'
import type { Witness } from './witness'

export type Outcome = 'win' | 'lose'

/** What the player was last told. It only looks, so it is no part of the state. */
export interface Message {
  readonly text: string
  readonly tick: number
}

const NO_FIELDS = {}
const NO_RECEIPTS: readonly Receipt[] = []

/**
 * One running game: a pure function of its bundle, its seed and the frames that it is given. A new
 * one has no state until `boot`, `load` or `restore`. Passing a limit throws a Halt, which ends it.
 */
export class Sim {
  readonly tickHz: number
  readonly store: Store
  readonly entities: Entities
  readonly clock: Cell<number>
  /** The scene where the player is. */
  readonly scene: Cell<string>
  readonly streams: Streams
  readonly stats: Stats
  readonly values: Values
  readonly variables: Variables
  readonly holdings: Holdings
  readonly spawner: Spawner
  readonly screens: OpenScreens
  readonly tables: Tables
  readonly budget: Budget
  readonly warnings: Warnings
  readonly events = new Events(this)
  readonly linker = new Linker(this)
  readonly handlers = new HandlerTable()
  /** The frame of the latest step. */
  frame = NO_INPUT
  message: Message | undefined = undefined
  witness: Witness | undefined = undefined

  private readonly ending: Cell<Outcome | undefined>
  private readonly apis: ReadonlyMap<string, unknown>
  private readonly systems: readonly { id: string; run: (frame: InputFrame) => void }[]
  private readonly advancers: readonly (() => boolean)[]
  private readonly inputHolders: readonly (() => boolean)[]
  private readonly publisher = new Publisher(this)

  constructor(
    readonly game: Game,
    readonly seed: number,
  ) {
    const { id, world = '' } = game.manifest
    this.tickHz = game.tickHz
    this.entities = new Entities(game)
    this.store = this.entities.store
    this.clock = this.store.cell('tick', field.integer('The number of this tick.'))
    this.scene = this.store.cell('scene', field.string('Where the player is.', { default: world }))
    this.ending = this.store.cell('outcome', field.optional(field.enum(['win', 'lose'], 'How.')))
    this.streams = new Streams(seed)
    this.budget = new Budget(`${id}#`)
    this.warnings = new Warnings(this.clock)
    this.stats = new Stats(this)
    this.values = new Values(this)
    this.variables = new Variables(this)
    this.holdings = new Holdings(this)
    this.spawner = new Spawner(this)
    this.screens = new OpenScreens(this)
    this.tables = new Tables(this)
    this.apis = setUpKits(this)
    this.systems = game.systems.map((name) => ({
      id: name,
      run: this.handlers.get('systems', name),
    }))
    this.advancers = this.handlers.each('advance')
    this.inputHolders = this.handlers.each('holdsInput')
  }

  get tick(): number {
    return this.clock.value
  }

  get outcome(): Outcome | null {
    return this.ending.value ?? null
  }

  /** The living entity whose id is `player`, or NOBODY. */
  get player(): Entity {
    return this.entities.player.value
  }

  /** Whether the game heeds only commands, as it does during talk or a cutscene. */
  get isInputHeld(): boolean {
    return this.inputHolders.some((holds) => holds())
  }

  get problems(): readonly Warning[] {
    return this.warnings.list
  }

  /** Tick 0 of a new game, with what earlier games left in the variables that are kept. */
  boot(kept?: Kept): void {
    this.begin()
    this.variables.take(kept)
    startGame(this)
    this.settle()
  }

  /** One tick, which answers the frame's commands in order. A game that has ended stays as it is. */
  step(given: InputFrame): readonly Receipt[] {
    const { events, witness } = this
    this.begin()
    if (this.ending.value) return NO_RECEIPTS
    this.entities.sweep()
    this.clock.value++
    const frame = this.isInputHeld ? { ...NO_INPUT, released: given.released } : given
    this.frame = frame

    witness?.enter({ kind: 'input' })
    const receipts = given.commands?.map((command) => dispatch(this, command)) ?? NO_RECEIPTS
    for (const action of frame.pressed) events.emit('input.pressed', { action })
    for (const action of frame.released) events.emit('input.released', { action })
    witness?.leave()
    for (const { id, run } of this.systems) {
      witness?.enter({ kind: 'system', id })
      run(frame)
      witness?.leave()
    }
    events.emit('game.tick', NO_FIELDS)
    this.settle()
    return receipts
  }

  /** Performs a checked action from outside the game, and answers its events. It may throw a Failure. */
  stage(action: JsonObject, site: Site = 'staging#'): void {
    this.begin()
    this.witness?.enter({ kind: 'staging' })
    try {
      this.linker.action(action, site, 'staging').perform(new Scope())
    } finally {
      this.witness?.leave()
    }
    this.settle()
  }

  /** The run ends with this tick. The first outcome stands. */
  end(outcome: Outcome): void {
    this.ending.value ??= outcome
  }

  say(text: string): void {
    this.message = { text, tick: this.tick }
    this.events.emit('message.shown', { text })
  }

  /** Tells the player why something that they asked for cannot be done. */
  refuse(command: string, reason: string): void {
    this.message = { text: reason, tick: this.tick }
    this.events.emit('command.refused', { command, reason })
  }

  isHere(entity: Entity): boolean {
    return this.entities.scene.get(entity) === this.scene.value
  }

  /** The documents of a kind, in order of id, with their Exprs and actions linked. */
  documents<Kind extends DocumentKind>(kind: Kind): LinkedDocument<Kind>[] {
    const linked = this.game.bundle.documents
      .filter((document) => document.kind === kind.kind)
      .map((document) => this.linker.link(documentPlace(kind, document)))
    return linked as LinkedDocument<Kind>[]
  }

  /** What a kit offers to others, if the game has that kit. Not during set-up. */
  api<Api>({ kit }: KitSim<Api>): Api | undefined {
    return this.apis.get(kit.id) as Api | undefined
  }

  /** A checked Expr for a tour, a HUD or a watch. Reading it never moves a random stream. */
  look(src: string, site: Site = 'watch#'): Expr<Value> {
    return this.linker.expr<Value>(src, site, undefined, 0)
  }

  judge(command: Command): Receipt {
    return judge(this, command)
  }

  rows(list: string): readonly ListRow[] {
    return this.handlers.get('lists', list)()
  }

  subject(name: string, from?: Vec3): Subject | undefined {
    return findSubject(this, name, from)
  }

  vars(): Record<string, Scalar> {
    return this.variables.values
  }

  /** The latest events as plain data, without `game.tick`. */
  happenings(): Happening[] {
    const told = this.events.emitted.filter(({ id }) => id !== 'game.tick')
    return told.map((event) => this.events.happening(event))
  }

  surface(): Surface {
    return this.publisher.surface()
  }

  state(): PlainState {
    return plainState(this)
  }

  hash(): string {
    return stateHash(this.state())
  }

  worldDigest(): string | null {
    return this.handlers.each('digest')[0]?.() ?? null
  }

  snapshot(): Snapshot {
    return takeSnapshot(this)
  }

  restore(snapshot: Snapshot): void {
    restoreSnapshot(this, snapshot)
    this.restored()
  }

  save(): Save {
    return saveOf(this)
  }

  /** Takes a save's state by names, and says what it had to drop. The seed must be the save's. */
  load(save: Save, kept?: Kept): string[] {
    if (save.seed !== this.seed) throw new Error('A save loads into a simulation of its own seed.')
    const dropped = new Set<string>()
    const drop = (what: string) => void dropped.add(what)
    this.begin()
    this.frame = NO_INPUT
    this.message = undefined
    loadState(this, save.state, drop)
    this.variables.take(kept)
    this.restored()
    catchUp(this, save, drop)
    this.settle()
    return [...dropped]
  }

  private begin(): void {
    this.publisher.changed()
    this.budget.reset()
    this.events.reset()
  }

  /** Rules, then sequences, and again for as long as either gives the other something to do. */
  private settle(): void {
    for (let isBusy = true; isBusy;) {
      this.events.drain()
      this.budget.depth = 0
      isBusy = false
      for (const advance of this.advancers) isBusy = advance() || isBusy
    }
  }

  private restored(): void {
    this.publisher.forget()
    for (const hook of this.handlers.each('restored')) hook()
  }
}
