import { NOBODY, type Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type kit from '../kit'

type Context = KitContext<typeof kit>

/** Who feels whom now. Each change of that is an event, so every exit has had its enter. */
export class Contacts {
  private readonly entities: Context['sim']['entities']
  private readonly touching: Context['entityState']['touching']
  /** By slot, those who feel it: a cache of `touching`, the other way round. */
  private feltBy: (Set<Entity> | undefined)[] = []

  constructor(private readonly context: Context) {
    this.entities = context.sim.entities
    this.touching = context.entityState.touching
    context.sim.spawner.at('end', (entity) => this.forget(entity))
  }

  /** The serial numbers of those that it feels. */
  of(self: Entity): readonly number[] {
    return this.touching.get(self)
  }

  feels(self: Entity, other: Entity): boolean {
    return this.feltBy[other]?.has(self) === true
  }

  enter(self: Entity, other: Entity): void {
    this.touching.set(self, [...this.of(self), this.entities.serialOf(other)])
    this.index(self, other)
    this.context.emit['touch.enter']({ self, other })
  }

  exit(self: Entity, other: Entity): void {
    if (!this.feltBy[other]?.delete(self)) return
    const serial = this.entities.serialOf(other)
    const rest = this.of(self).filter((each) => each !== serial)
    this.touching.set(self, rest)
    this.context.emit['touch.exit']({ self, other })
  }

  /** Ends all that it feels, and all that feel it, while it still lives. */
  part(entity: Entity): void {
    for (const serial of this.of(entity)) this.exit(entity, this.entities.withSerial(serial))
    this.forget(entity)
  }

  reindex(): void {
    const { entities } = this
    this.feltBy = []
    entities.all.each((self) => {
      for (const serial of this.of(self)) this.index(self, entities.withSerial(serial))
    })
  }

  /** After a load: drops what an edit has made impossible. */
  mend(canFeel: (entity: Entity) => boolean): void {
    const { entities } = this
    const remains = (serial: number) => entities.withSerial(serial) !== NOBODY
    entities.all.each((self) =>
      this.touching.set(self, canFeel(self) ? this.of(self).filter(remains) : []),
    )
    this.reindex()
  }

  private index(self: Entity, other: Entity): void {
    if (other !== NOBODY) (this.feltBy[other] ??= new Set()).add(self)
  }

  private forget(gone: Entity): void {
    const { entities } = this
    for (const serial of this.of(gone)) this.feltBy[entities.withSerial(serial)]?.delete(gone)
    const feelers = this.feltBy[gone]
    if (!feelers?.size) return
    const inOrder = [...feelers].sort((a, b) => entities.serialOf(a) - entities.serialOf(b))
    for (const self of inOrder) this.exit(self, gone)
  }
}
