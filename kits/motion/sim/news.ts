import { NOBODY, type Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type kit from '../kit'
import type { Contacts } from './contacts'

/** A meeting comes at its share of the tick, from 0 to 1, and these come after every meeting. */
const [PARTED, HIT_WALL, EXPIRED] = [2, 3, 4]

interface Item {
  readonly order: number
  readonly self: Entity
  readonly other: Entity
  /** The serial numbers of the two. */
  readonly elder: number
  readonly younger: number
}

const earlier = (a: Item, b: Item) =>
  a.order - b.order || a.elder - b.elder || a.younger - b.younger

/**
 * What this tick's moves came to. It is told a pair at a time, in the order in which it happened,
 * and rules answer in between: so a shot that a rule despawns at its first hit has no second. All is
 * told before the tick ends, so none of it is state.
 */
export class News {
  private items: Item[] = []
  private told = 0

  constructor(
    private readonly context: KitContext<typeof kit>,
    private readonly contacts: Contacts,
  ) {}

  met(self: Entity, other: Entity, share: number): void {
    const { entities } = this.context.sim
    const elder = Math.min(entities.serialOf(self), entities.serialOf(other))
    const younger = Math.max(entities.serialOf(self), entities.serialOf(other))
    this.items.push({ order: share, self, other, elder, younger })
  }

  parted(self: Entity, other: Entity): void {
    this.met(self, other, PARTED)
  }

  hitWall(self: Entity): void {
    this.met(self, NOBODY, HIT_WALL)
  }

  expired(self: Entity): void {
    this.met(self, NOBODY, EXPIRED)
  }

  clear(): void {
    if (this.items.length > 0) this.items = []
    this.told = 0
  }

  /** Tells both sides of the next thing, and says whether there was one. */
  tellNext(): boolean {
    const { items } = this
    if (this.told === items.length) return false
    if (this.told === 0) items.sort(earlier)
    const { witness } = this.context.sim
    const first = items[this.told]
    for (let item = first; item && first && earlier(first, item) === 0; item = items[++this.told]) {
      witness?.enter({ kind: 'system', id: item.other === NOBODY ? 'motion' : 'touch' })
      this.tell(item)
      witness?.leave()
    }
    return true
  }

  private tell({ order, self, other }: Item): void {
    const { sim, emit } = this.context
    if (!sim.entities.isAlive(self)) return
    if (order === EXPIRED) sim.spawner.despawn(self)
    else if (order === HIT_WALL) emit['touch.wall']({ self })
    else if (order === PARTED) this.contacts.exit(self, other)
    else if (sim.entities.isAlive(other)) this.contacts.enter(self, other)
  }
}
