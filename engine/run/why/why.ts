import type { Sim } from '../../sim/sim'
import type { Witness } from '../../sim/witness'
import type { Playback } from '../playback'
import type { Mark } from '../run'
import type { Scrubber } from '../scrubber'
import { Account, type EventNode, type Node } from './account'
import type { Answer, Link } from './link'

export interface Explanation {
  /** The effect first, and last the input, system or start that it goes back to. */
  readonly chain: readonly Link[]
  /** For an event, what each rule on it did. */
  readonly answers: readonly Answer[]
  /** For a change that a system made, the events that it emitted about the entity with it. */
  readonly alongside: readonly Link[]
}

/** A variable, or a stat or an item of the entity with an id. */
export interface Quantity {
  readonly owner?: string | undefined
  readonly name: string
}

/** The search may go a long way back, so it yields often, with the step that it has come to. */
export type Inquiry<Found = Explanation> = Generator<number, Found, void>

/** A sequence that starts itself again has causes all the way back to the boot. */
const LONGEST_CHAIN = 60

const DEAF: Witness = {
  enter() {},
  leave() {},
  emitted() {},
  wrote() {},
  started() {},
  passed() {},
}

/** Says why things happened in a run, by playing parts of it again with a witness attached. */
export class Why {
  private readonly playback: Playback

  constructor(private readonly scrubber: Scrubber) {
    this.playback = scrubber.playback()
  }

  /** Why the event at a place in a step happened, or its `game.tick`, and what the rules made of it. */
  *event(step: number, place: number | 'game.tick'): Inquiry {
    const { events } = this.account(step)
    const isTick = ({ happening }: EventNode) => happening.id === 'game.tick'
    const node =
      place === 'game.tick' ? events.find(isTick) : events.filter((e) => !isTick(e))[place]
    return { chain: yield* this.chain(node), answers: node?.answers ?? [], alongside: [] }
  }

  /** Why something is what it is at a step: its last change, and the causes of that. */
  *change(step: number, { owner, name }: Quantity): Inquiry {
    const found = yield* this.lastStep(step, (sim, hit) => ({
      ...DEAF,
      wrote({ entity, name: written, from, to }) {
        if (written !== name || from === to) return
        if ((entity === undefined ? undefined : sim.entities.id.get(entity)) === owner) hit()
      },
    }))
    if (found.start) return { chain: [found.start], answers: [], alongside: [] }
    const { writes, events } = this.account(found.step)
    const node = writes.findLast((write) => write.owner === owner && write.name === name)
    const bySystem = node?.parent?.link.kind === 'system' ? node.parent : undefined
    const alongside = events.filter(
      ({ parent, happening }) =>
        bySystem && parent === bySystem && Object.values(happening.fields).includes(owner),
    )
    return { chain: yield* this.chain(node), answers: [], alongside: alongside.map((e) => e.link) }
  }

  /** Why an entity's machine is in the state that it is: its last transition, and what led to it. */
  *state(step: number, owner: string): Inquiry {
    const found = yield* this.lastStep(step, ({ entities }, hit) => ({
      ...DEAF,
      enter(cause) {
        if (cause.kind === 'transition' && entities.id.get(cause.scope.self) === owner) hit()
      },
    }))
    if (found.start) return { chain: [found.start], answers: [], alongside: [] }
    const node = this.account(found.step).transitions.findLast(({ link }) => link.self === owner)
    return { chain: yield* this.chain(node), answers: [], alongside: [] }
  }

  private *chain(effect: Node | undefined): Inquiry<Link[]> {
    const chain: Link[] = []
    for (
      let node = effect;
      node && chain.length < LONGEST_CHAIN;
      node = yield* this.causeOf(node)
    ) {
      chain.push(node.link)
    }
    return chain
  }

  private *causeOf({ link, parent, heard, run }: Node): Inquiry<Node | undefined> {
    if (heard) return this.heardBy(link, heard) ?? parent
    if (parent || run === undefined) return parent
    const found = yield* this.lastStep(link.step, (_, hit) => ({
      ...DEAF,
      started(started) {
        if (started === run) hit()
      },
    }))
    return found.start
      ? { link: found.start, parent: undefined }
      : this.account(found.step).starts.get(run)
  }

  private heardBy(
    { step, tick, self }: Link,
    heard: { id: string; tick: number },
  ): Node | undefined {
    const { events } = this.account(Math.max(0, step - (tick - heard.tick)))
    const alike = events.filter(({ happening }) => happening.id === heard.id)
    return alike.find(({ happening }) => happening.fields.self === self) ?? alike[0]
  }

  private account(step: number): Account {
    const account = new Account(step)
    this.before(step)
    this.playback.playTo(step, account)
    account.close()
    return account
  }

  /** Stands the playback where the whole of a step is still to be played. */
  private before(step: number): void {
    if (step === 0) this.playback.rewind()
    else this.playback.seek(step - 1)
  }

  /**
   * The last step up to `until` in which a witness calls `hit`, looking back a snapshot at a time.
   * A boot or a load ends the search, since nothing before one bears on what follows.
   */
  private *lastStep(
    until: number,
    witnessOf: (sim: Sim, hit: () => void) => Witness,
  ): Inquiry<{ step: number; start?: Link }> {
    for (let to = until; ;) {
      const kept = this.scrubber.snapshots.before(to)
      const from = kept ? kept.step + 1 : 0
      let found: { step: number; start?: Link } | undefined
      this.before(from)
      this.playback.playTo(to, {
        before(sim, step, mark) {
          if (mark?.type === 'boot') found = { step, start: startOf(sim, mark) }
          sim.witness = witnessOf(sim, () => void (found = { step }))
        },
        marked(sim, mark) {
          if (mark.type === 'load') found = { step: mark.step, start: startOf(sim, mark) }
        },
      })
      this.playback.sim.witness = undefined
      if (found || from === 0) return found ?? { step: 0 }
      to = from - 1
      yield to
    }
  }
}

function startOf({ tick }: Sim, { type, step }: Mark): Link {
  const isLoad = type === 'load'
  const title = isLoad ? 'Unchanged since the save was loaded' : 'Unchanged since it began'
  return { kind: isLoad ? 'load' : 'boot', step, tick, title, evidence: [] }
}

/** The answer to an inquiry, for whoever can wait for it. */
export function answerOf<Found>(inquiry: Inquiry<Found>): Found {
  for (;;) {
    const next = inquiry.next()
    if (next.done) return next.value
  }
}
