import { Failure } from '#engine/base/failure'
import { cos, sin, TAU } from '#engine/base/maths'
import { Random } from '#engine/base/random'
import { NOBODY } from '#engine/expr/value'
import type { FieldShape } from '#engine/kit/field-shape'
import { screensOf } from '#engine/session/screens'
import type { Session, SessionIntent } from '#engine/session/session'
import type { Command, Ground, Receipt } from '#engine/sim/input-frame'
import type { Pilot } from '#engine/sim/pilot'
import moveSim from '#kits/move/sim/index'
import { subjectOfProp } from '#kits/world_tiles/terrain'

type Mood = Iterable<SessionIntent>

/** How often it takes a choice that throws the game in hand away, beside any other. */
const RASH_WEIGHT = 0.03
const RASH: readonly unknown[] = ['quit', 'start', 'load', 'continue']
const NEARBY_M = 12

/** A seeded player with every means that a person has, and some commands that no screen offers. */
export class Monkey implements Pilot {
  readonly random: Random
  receipts: readonly Receipt[] = []
  private mood: Iterator<SessionIntent> | undefined
  private moodOf: unknown

  constructor(
    private readonly session: Session,
    seed: number,
  ) {
    this.random = Random.named(seed, 'monkey')
  }

  stage(): void {
    throw new Error('A bot may not stage.')
  }

  step(): void {
    const { session } = this
    const { openScreen } = session
    // Keys that were being hammered would only open the same talk again and again.
    if (openScreen !== undefined) this.mood = undefined
    this.receipts = session.advance(
      openScreen === undefined ? this.inPlay() : this.inMenu(openScreen),
    )
  }

  private get sim() {
    return this.session.sim
  }

  private inMenu(id: string): SessionIntent {
    const roll = this.random.float()
    if (roll < 0.3) return {}
    if (roll < 0.4) return { commands: [this.anyCommand()] }
    if (roll < 0.43) return { taps: ['back'] }
    if (roll < 0.5) return { taps: this.someKeys(0.1).filter((key) => key !== 'confirm') }
    const choices = screensOf(this.sim).choices(id, () => true)
    const weights = choices.map(({ effect }) => (RASH.includes(effect?.type) ? RASH_WEIGHT : 1))
    const key = choices[this.random.weighted(weights)]?.key
    return roll < 0.8 ? { choose: key } : { hover: key, taps: ['confirm'] }
  }

  private inPlay(): SessionIntent {
    // A mood reads the simulation in which it began, and a boot or a load replaces that.
    if (this.moodOf !== this.sim) this.mood = undefined
    this.moodOf = this.sim
    this.mood ??= this.anyMood()[Symbol.iterator]()
    try {
      const next = this.mood.next()
      if (!next.done) return next.value
    } catch (error) {
      if (!(error instanceof Failure)) throw error
    }
    this.mood = undefined
    return {}
  }

  private anyMood(): Mood {
    const roll = this.random.float()
    if (roll < 0.25) return this.mash()
    if (roll < 0.55) return this.errand()
    if (roll < 0.75) return this.orders()
    return roll < 0.85 ? [{ taps: this.someKeys(0.15) }] : this.bot()
  }

  /** Leans one way, long enough to meet a wall, and hammers keys. */
  private *mash(): Mood {
    const [move, aim] = [this.anyDirection(), this.anyDirection()]
    const keys = this.someKeys(0.3).filter((key) => !screensOf(this.sim).openedBy([key]))
    for (let left = this.random.below(120); left > 0; left--) {
      yield { move, aim, down: left % 16 < 12 ? keys : [] }
    }
  }

  /** Clicks something, which walks up to it and uses it, and perhaps does so again. */
  private *errand(): Mood {
    const { sim, random } = this
    const subject = sim.subject(this.anySubject())
    const going = sim.api(moveSim)?.state.going
    if (!subject || !going) return
    const point: Ground = [Math.round(subject.pos.x), Math.round(subject.pos.z)]
    do {
      yield { clicked: true, target: subject.id, point }
      for (let left = 400; left > 0 && going.get(sim.player); left--) yield {}
      for (let left = random.below(80); left > 0; left--) yield {}
    } while (random.float() < 0.3)
  }

  private *orders(): Mood {
    yield { commands: Array.from({ length: 1 + this.random.below(3) }, () => this.anyCommand()) }
    for (let left = this.random.below(40); left > 0; left--) yield {}
  }

  /** Hands over to one of the game's bots for a while. Those know how to fight. */
  private *bot(): Mood {
    const bots = [...this.sim.game.names.in('bot').keys()].filter((id) => id !== 'idle')
    let left = this.random.below(900)
    for (const intent of this.sim.handlers.get('bots', this.oneOf(bots))(this)) {
      if (left-- === 0) return
      yield intent
    }
  }

  /** One that a list offers, or any with arguments made up, which is mostly refused. */
  private anyCommand(): Command {
    const { sim, random } = this
    const { lists, commands } = sim.game.vocabulary
    const listed = [...lists.keys()].flatMap((list) => sim.rows(list))
    const offered = random.float() < 0.6 ? listed.flatMap(({ command }) => command ?? []) : []
    const given = offered.length > 0 ? offered[random.below(offered.length)] : undefined
    if (given) return given
    const command = this.oneOf([...commands.keys(), 'nonsense'])
    const fields = Object.entries(commands.get(command)?.args ?? {})
    const args = fields.map(([name, field]) => [name, this.anyValue(field)] as const)
    return { ...Object.fromEntries(args), command }
  }

  private anyValue(field: FieldShape): string | number {
    if (this.random.float() < 0.05) return -1
    if (field.type !== 'ref') return this.anySubject()
    return this.oneOf([...this.sim.game.names.in(field.space).keys()])
  }

  /** An entity in any scene, or a prop nearby. */
  private anySubject(): string {
    const { entities, player } = this.sim
    const land = player === NOBODY ? undefined : this.sim.api(moveSim)?.world.land
    const all = entities.all.living()
    const roll = this.random.float()
    if (!land || roll < 0.05) return this.oneOf(all.map((entity) => entities.id.get(entity)))
    const here = all.filter((entity) => entity !== player && this.sim.isHere(entity))
    const ids = here.map((entity) => entities.id.get(entity))
    if (roll < 0.65) return this.oneOf(ids)
    const props: string[] = []
    land.propsNear(entities.x.get(player), entities.z.get(player), NEARBY_M, (prop) => {
      if (land.kindOf(prop).take) props.push(subjectOfProp(land.terrain, prop))
    })
    return this.oneOf(props.length > 0 ? props : ids)
  }

  private someKeys(chance: number): string[] {
    return [...this.sim.game.names.in('input').keys()].filter(() => this.random.float() < chance)
  }

  private anyDirection(): Ground {
    const angle = this.random.between(0, TAU)
    return [cos(angle), sin(angle)]
  }

  private oneOf(names: readonly string[]): string {
    return names[this.random.below(Math.max(1, names.length))] ?? ''
  }
}
