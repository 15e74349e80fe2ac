import { Failure } from '../base/failure'
import { required } from '../base/invariant'
import { own } from '../base/json'
import { entryOf } from '../base/records'
import { ScenePoint, vec3, type Vec3 } from '../base/vec3'
import { NOBODY, type Entity, type Value } from '../expr/value'
import { archetype } from '../kit/documents/entities'
import { field } from '../kit/field'
import type { Game } from './game'
import { Group } from './group'
import type { Serials } from './state/columns'
import { Store } from './state/store'

/** What all the entities of one archetype share. */
export interface Kind {
  readonly id: string
  /** Its position among the game's archetypes. */
  readonly index: number
  readonly tags: ReadonlySet<string>
  readonly components: ReadonlySet<string>
  readonly groups: readonly Group[]
}

/** Sweeping walks every group, so it waits until there are enough dead to pay for that. */
const FEWEST_SWEPT = 32

/** Who is in the game, and where. The columns are state, and the rest are indexes of them. */
export class Entities implements Serials {
  readonly store = new Store(this)
  readonly id = this.store.column('id', field.string('Its stable id.'))
  readonly arch = this.store.column('arch', field.ref('Archetype', 'What it is.'))
  readonly scene = this.store.column('scene', field.string('The scene that it is in.'))
  readonly x = this.store.numberColumn('x', field.number('Metres east.'))
  readonly y = this.store.numberColumn('y', field.number('Metres up.'))
  readonly z = this.store.numberColumn('z', field.number('Metres south.'))
  readonly facing = this.store.numberColumn('facing', field.number('Radians from +X towards +Z.'))
  /** The tags that it has gained, as true, and lost, as false. The rest are its archetype's. */
  private readonly retagged = this.store.column(
    'tags',
    field.optional(field.map(field.string('A tag.'), field.bool('Whether it has it.'), 'Changes.')),
  )
  private readonly serial = this.store.numberColumn(
    'serial',
    field.integer('Its place in spawn order.'),
  )
  private readonly spawned = this.store.cell('spawned', field.integer('The last serial given out.'))

  private readonly alive: boolean[] = []
  readonly all = new Group(this.alive, this)
  readonly kinds: ReadonlyMap<string, Kind>
  /** How many slots have been used. */
  rowCount = 0
  /** `find('player')`, kept at hand because a whole crowd may ask in every tick. */
  readonly player = { value: NOBODY }
  /** Goes up whenever anybody comes or goes, for caches to compare. It is no part of the state. */
  revision = 0
  private readonly groups = new Map<string, Group>()
  /** The same groups again, so that asking for a tag's makes no text. */
  private readonly byTag = new Map<string, Group>()
  private readonly kindAt: Kind[] = []
  private readonly byId = new Map<string, Entity>()
  private readonly bySerial = new Map<number, Entity>()
  private dead: Entity[] = []
  private free: Entity[] = []

  constructor(game: Game) {
    const kinds = game.all(archetype).map(({ id, tags, components }, index): Kind => {
      const named = components.map(({ component }) => component)
      const groups = [
        this.all,
        this.ofArchetype(id),
        ...[...new Set(tags)].map((tag) => this.tagged(tag)),
        ...named.map((component) => this.withComponent(component)),
      ]
      return { id, index, tags: new Set(tags), components: new Set(named), groups }
    })
    this.kinds = new Map(kinds.map((kind) => [kind.id, kind]))
  }

  tagged(tag: string): Group {
    return this.byTag.get(tag) ?? entryOf(this.byTag, tag, () => this.group(`tag ${tag}`))
  }

  withComponent(component: string): Group {
    return this.group(`component ${component}`)
  }

  ofArchetype(arch: string): Group {
    return this.group(arch)
  }

  /** The living entity with an id, or NOBODY. */
  find(id: string): Entity {
    return this.byId.get(id) ?? NOBODY
  }

  isAlive(entity: Entity): boolean {
    return entity !== NOBODY && this.alive[entity] === true
  }

  kindOf(entity: Entity): Kind {
    return required(this.kindAt[entity], 'entity in that slot')
  }

  hasTag(entity: Entity, tag: string): boolean {
    const changes = this.retagged.get(entity)
    return (changes && own(changes, tag)) ?? this.kindOf(entity).tags.has(tag)
  }

  tagsOf(entity: Entity): string[] {
    const changed = Object.keys(this.retagged.get(entity) ?? {}).sort()
    const all = new Set([...this.kindOf(entity).tags, ...changed])
    return [...all].filter((tag) => this.hasTag(entity, tag))
  }

  setTag(entity: Entity, tag: string, has: boolean): void {
    if (this.hasTag(entity, tag) === has) return
    const { [tag]: _was, ...rest } = this.retagged.get(entity) ?? {}
    const changes = has === this.kindOf(entity).tags.has(tag) ? rest : { ...rest, [tag]: has }
    this.retagged.set(entity, Object.keys(changes).length > 0 ? changes : undefined)
    if (this.isAlive(entity)) this.tagged(tag).change(entity, has)
  }

  pos(entity: Entity): Vec3 {
    return vec3(this.x.get(entity), this.y.get(entity), this.z.get(entity))
  }

  /** Its position, as a point that knows its scene. It is a new one unless one is given to fill. */
  whereabouts(entity: Entity, point = new ScenePoint(0, 0, 0, '')): Vec3 {
    point.x = this.x.data[entity] ?? 0
    point.y = this.y.data[entity] ?? 0
    point.z = this.z.data[entity] ?? 0
    point.scene = this.scene.get(entity)
    return point
  }

  /** What an Expr gave for a point, where an entity stands for its position. */
  pointOf(value: Value, point?: ScenePoint): Value {
    return typeof value === 'number' ? this.whereabouts(present(value), point) : value
  }

  place(entity: Entity, { x, y, z }: Vec3): void {
    this.x.set(entity, x)
    this.y.set(entity, y)
    this.z.set(entity, z)
  }

  serialOf(entity: Entity): number {
    return entity === NOBODY ? 0 : this.serial.get(entity)
  }

  withSerial(serial: number): Entity {
    return this.bySerial.get(serial) ?? NOBODY
  }

  /** A bare row. `Spawner` is what brings an entity into the game. */
  add(arch: string, id: string): Entity {
    const entity = this.free.pop() ?? this.rowCount++
    this.store.clear(entity)
    this.id.set(entity, id)
    this.arch.set(entity, arch)
    this.serial.set(entity, ++this.spawned.value)
    this.index(entity)
    return entity
  }

  /** Its row can still be read, and is not used again before the next sweep. */
  remove(entity: Entity): void {
    this.alive[entity] = false
    this.byId.delete(this.id.get(entity))
    this.bySerial.delete(this.serial.get(entity))
    for (const group of this.groupsOf(entity)) group.count--
    this.dead.push(entity)
    this.revision++
    if (entity === this.player.value) this.player.value = NOBODY
  }

  /** Only between ticks, when nothing holds a slot. */
  sweep(): void {
    if (this.dead.length < Math.max(FEWEST_SWEPT, this.all.count / 4)) return
    this.all.sweep()
    for (const group of this.groups.values()) group.sweep()
    this.free = this.free.concat(this.dead)
    this.dead = []
  }

  /** Builds every index again, after the columns were replaced. */
  reindex(rowCount: number, living: readonly Entity[]): void {
    this.revision++
    this.rowCount = rowCount
    this.alive.fill(false)
    this.player.value = NOBODY
    for (const index of [this.all, this.byId, this.bySerial, ...this.groups.values()]) index.clear()
    for (const entity of living) this.index(entity)
    this.free = []
    this.dead = []
    for (let entity = 0; entity < rowCount; entity++) {
      if (this.alive[entity]) continue
      this.dead.push(entity)
      this.kindAt[entity] = this.kindInColumn(entity)
    }
  }

  private index(entity: Entity): void {
    const kind = this.kindInColumn(entity)
    this.revision++
    this.alive[entity] = true
    this.kindAt[entity] = kind
    this.byId.set(this.id.get(entity), entity)
    if (this.id.get(entity) === 'player') this.player.value = entity
    this.bySerial.set(this.serial.get(entity), entity)
    for (const group of this.groupsOf(entity)) group.add(entity)
  }

  private groupsOf(entity: Entity): readonly Group[] {
    const { groups, tags } = this.kindOf(entity)
    if (!this.retagged.get(entity)) return groups
    const usual = new Set([...tags].map((tag) => this.tagged(tag)))
    const tagged = this.tagsOf(entity).map((tag) => this.tagged(tag))
    return [...groups.filter((group) => !usual.has(group)), ...tagged]
  }

  private kindInColumn(entity: Entity): Kind {
    return required(this.kinds.get(this.arch.get(entity)), 'such archetype')
  }

  private group(name: string): Group {
    return entryOf(this.groups, name, () => new Group(this.alive, this))
  }
}

/** An entity that an action or a function was handed, which fails if it is missing. */
export function present(entity: Entity): Entity {
  if (entity !== NOBODY) return entity
  throw new Failure(
    'expr.missing_entity',
    'The entity is missing.',
    "Test for it first, as with exists('id') or != nobody.",
  )
}
