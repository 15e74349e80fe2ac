import { Failure } from '../base/failure'
import { required } from '../base/invariant'
import { own } from '../base/json'
import { grouped, LIMITS } from '../base/limits'
import { ORIGIN, sceneOf, type Vec3 } from '../base/vec3'
import { NOBODY, type Entity } from '../expr/value'
import type { LinkedDocument } from '../kit/define-document'
import { archetype } from '../kit/documents/entities'
import { field } from '../kit/field'
import type { Sim } from './sim'
import type { Save } from './state/save'

export interface Arrival {
  readonly id?: string | undefined
  readonly at?: Vec3 | undefined
  readonly facing?: number | undefined
  /** Starting values in place of the archetype's. */
  readonly stats?: Readonly<Record<string, number>>
  readonly values?: Readonly<Record<string, string>>
  /** Beside the archetype's. */
  readonly tags?: readonly string[]
  readonly holds?: Readonly<Record<string, number>>
  /** Left out, it is the scene that `at` knows, or else the one where the player is. */
  readonly scene?: string
}

type Stage = 'init' | 'start' | 'end'
type Moment = { readonly act: (entity: Entity) => void; readonly component: string | undefined }

/** Brings entities into the game and takes them out. */
export class Spawner {
  private readonly archetypes: ReadonlyMap<string, LinkedDocument<typeof archetype>>
  private readonly moments: Record<Stage, Moment[]> = { init: [], start: [], end: [] }
  private readonly counters

  constructor(private readonly sim: Sim) {
    this.archetypes = new Map(sim.documents(archetype).map((linked) => [linked.id, linked]))
    const row = { next: field.integer('The number of its next default id.') }
    this.counters = sim.store.table<string, typeof row>('ids', field.string('An archetype.'), row)
  }

  /** Acts at a stage in the life of each entity, or of each that has a component. */
  at(stage: Stage, act: (entity: Entity) => void, component?: string): void {
    this.moments[stage].push({ act, component })
  }

  /** Stops the run unless there is room for so many more. */
  expect(count: number): void {
    if (this.sim.entities.all.count + count <= LIMITS.livingEntities) return
    const limit = `${grouped(LIMITS.livingEntities)} living entities`
    this.sim.budget.halt('limit.entities', limit, 'Spawn fewer, or despawn those that are done.')
  }

  spawn(arch: string, arrival: Arrival = {}): Entity {
    const { entities, budget, events } = this.sim
    if (arrival.id !== undefined && entities.find(arrival.id) !== NOBODY) {
      const hint = 'Despawn the other first, or leave `id` out.'
      throw new Failure('action.id_taken', `The id "${arrival.id}" is taken.`, hint)
    }
    this.expect(1)
    const { depth } = budget
    const deeper = budget.deeper()
    const entity = entities.add(arch, arrival.id ?? this.nextId(arch))
    entities.scene.set(entity, arrival.scene ?? sceneOf(arrival.at) ?? this.sim.scene.value)
    entities.place(entity, arrival.at ?? ORIGIN)
    entities.facing.set(entity, arrival.facing ?? 0)
    this.endow(entity, arch, arrival)
    this.pass('init', entity)
    events.emit('entity.spawned', { self: entity })
    budget.depth = deeper
    this.pass('start', entity)
    budget.depth = depth
    return entity
  }

  /** Does nothing to one that is already gone. */
  despawn(entity: Entity): void {
    if (!this.sim.entities.isAlive(entity)) return
    this.takeOut(entity)
    this.sim.events.emit('entity.despawned', { self: entity })
  }

  /** Takes a living one out of the game with no `entity.despawned`, which rules take for a death. */
  takeOut(entity: Entity): void {
    this.sim.entities.remove(entity)
    this.pass('end', entity)
  }

  /** Gives a loaded entity the stats and the components that it did not have when it was saved. */
  catchUp(entity: Entity, { state, components }: Save): void {
    const arch = this.sim.entities.arch.get(entity)
    const had = own(components, arch) ?? []
    this.giveValues(entity, arch, (name) => !Object.hasOwn(state.columns, `value.${name}`))
    this.giveStats(entity, arch, (stat) => !Object.hasOwn(state.columns, `stat.${stat}`))
    for (const { stat, max } of this.archetypes.get(arch)?.stats ?? []) {
      const isNew = max && !Object.hasOwn(state.columns, `ceiling.${stat}`)
      if (isNew) this.sim.stats.get(stat).cap(entity, max.of(entity))
    }
    for (const stat of this.sim.stats.all.values()) stat.add(entity, 0)
    const isNew = (component?: string) => component !== undefined && !had.includes(component)
    this.pass('init', entity, isNew)
    this.pass('start', entity, isNew)
  }

  private endow(entity: Entity, arch: string, arrival: Arrival): void {
    const { entities, stats, values, holdings } = this.sim
    const { stats: given = {}, holds = {}, tags = [] } = arrival
    const linked = required(this.archetypes.get(arch), `archetype ${arch}`)
    for (const tag of tags) entities.setTag(entity, tag, true)
    this.giveValues(entity, arch)
    for (const [name, value] of Object.entries(arrival.values ?? {}))
      values.set(entity, name, value)
    this.giveStats(entity, arch)
    for (const [stat, value] of Object.entries(given)) stats.get(stat).set(entity, value)
    for (const { item, count } of linked.holds) holdings.set(entity, item, count)
    for (const [item, count] of Object.entries(holds)) holdings.set(entity, item, count)
  }

  private giveValues(entity: Entity, arch: string, wanted?: (name: string) => boolean): void {
    for (const [name, value] of Object.entries(this.archetypes.get(arch)?.values ?? {})) {
      if (wanted?.(name) ?? true) this.sim.values.set(entity, name, value.of(entity))
    }
  }

  private giveStats(entity: Entity, arch: string, wanted?: (stat: string) => boolean): void {
    const { stats } = this.sim
    for (const { stat, base, max } of this.archetypes.get(arch)?.stats ?? []) {
      if (wanted && !wanted(stat)) continue
      if (max) stats.get(stat).cap(entity, max.of(entity))
      stats.get(stat).set(entity, base.of(entity))
    }
  }

  private pass(stage: Stage, entity: Entity, wanted?: (component?: string) => boolean): void {
    const { entities } = this.sim
    const { components } = entities.kindOf(entity)
    for (const { act, component } of this.moments[stage]) {
      if (stage !== 'end' && !entities.isAlive(entity)) return
      const applies = component === undefined || components.has(component)
      if (applies && (wanted?.(component) ?? true)) act(entity)
    }
  }

  private nextId(arch: string): string {
    const slug = arch.slice(archetype.prefix.length)
    let number = this.counters.get(arch)?.next ?? 0
    while (this.sim.entities.find(`${slug}.${number}`) !== NOBODY) number++
    this.counters.set(arch, { next: number + 1 })
    return `${slug}.${number}`
  }
}
