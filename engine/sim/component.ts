import { siteIn } from '../base/diagnostic'
import { required } from '../base/invariant'
import type { Entity } from '../expr/value'
import { archetype } from '../kit/documents/entities'
import type { Group } from './group'
import type { Sim } from './sim'

type Moment = (entity: Entity) => void

/** The bodies that have one component: their archetype's parameters, and their own state. */
export class Component<Params, Columns> {
  readonly bodies: Group
  /** By the index of the archetype. */
  private readonly linked: (Params | undefined)[]

  constructor(
    private readonly sim: Sim,
    readonly id: string,
    readonly state: Columns,
  ) {
    this.bodies = sim.entities.withComponent(id)
    this.linked = sim.game.all(archetype).map((document) => {
      const entry = document.components.find(({ component }) => component === id)
      const site = siteIn(`${document.id}#components`, id)
      return entry && (sim.linker.picked('component', entry, site) as Params)
    })
  }

  /** True also for one that was despawned in this tick, and false for NOBODY. */
  has(entity: Entity): boolean {
    return entity >= 0 && this.linked[this.sim.entities.kindOf(entity).index] !== undefined
  }

  params(entity: Entity): Params {
    return required(this.linked[this.sim.entities.kindOf(entity).index], 'such component on it')
  }

  /** The parameters that an archetype gives it, if it has it. */
  paramsOf(arch: string): Params | undefined {
    const kind = this.sim.entities.kinds.get(arch)
    return kind && this.linked[kind.index]
  }

  /** Each living body in any scene, in spawn order. */
  each(visit: Moment): void {
    this.bodies.each(visit)
  }

  /** Each living body in the scene where the player is. */
  eachHere(visit: Moment): void {
    this.bodies.each((entity) => {
      if (this.sim.isHere(entity)) visit(entity)
    })
  }

  /** Sets up a new body's own state, before `entity.spawned`. Also when a load finds it new. */
  onInit(moment: Moment): void {
    this.sim.spawner.at('init', moment, this.id)
  }

  /** Acts for a new body, after all its components are set up and `entity.spawned` is emitted. */
  onStart(moment: Moment): void {
    this.sim.spawner.at('start', moment, this.id)
  }

  /** A body was despawned. */
  onEnd(moment: Moment): void {
    this.sim.spawner.at('end', moment, this.id)
  }
}
