import { Scope, type Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Spot } from '../../world_tiles/nav/lines'
import type kit from '../kit'
import { crosses, holds } from '../shapes'
import type { Area, Atlas } from './atlas'

/** An entity is a body if it has any of these. */
const BODILY = ['body', 'move', 'motion']

type Crossing = readonly [entity: Entity, area: string, way: 'enter' | 'exit']

/** Reports the bodies that enter and leave trigger areas, in every scene. */
export class Areas {
  /** By slot: where each body began this tick, and its serial. It never outlasts the tick. */
  private starts = new Float64Array(0)
  /** This tick's crossings that are yet to be reported, the next one last. */
  private unreported: Crossing[] = []
  /** The entries whose `onEnter` is running. */
  private readonly entering: Crossing[] = []
  private readonly isBody: readonly boolean[]

  constructor(
    private readonly context: KitContext<typeof kit>,
    private readonly atlas: Atlas,
  ) {
    const { entities, spawner } = context.sim
    this.isBody = [...entities.kinds.values()].map(({ components }) =>
      BODILY.some((component) => components.has(component)),
    )
    spawner.at('end', (entity) => {
      for (const id of context.entityState.areas.get(entity)) this.report([entity, id, 'exit'])
    })
  }

  has(entity: Entity, area: string): boolean {
    return (
      this.context.sim.entities.isAlive(entity) &&
      this.context.entityState.areas.get(entity).includes(area)
    )
  }

  count(area: string): number {
    let count = 0
    this.context.sim.entities.all.each((entity) => {
      if (this.has(entity, area)) count++
    })
    return count
  }

  /** Before anything moves. */
  noteStarts(): void {
    const { entities } = this.context.sim
    if (this.atlas.all.areas.size === 0) return
    if (this.starts.length < 3 * entities.rowCount) {
      this.starts = new Float64Array(6 * entities.rowCount)
    }
    entities.all.each((entity) => {
      this.starts[3 * entity] = entities.x.get(entity)
      this.starts[3 * entity + 1] = entities.z.get(entity)
      this.starts[3 * entity + 2] = entities.serialOf(entity)
    })
  }

  /** All crossings are found before any is acted on, so an action sees every area as it now is. */
  step(): void {
    const { entities } = this.context.sim
    if (this.atlas.all.areas.size === 0) return
    const crossings: Crossing[] = []
    entities.all.each((entity) => {
      if (this.isBody[entities.kindOf(entity).index]) this.follow(entity, crossings)
    })
    this.unreported = crossings.toReversed()
    this.reportRest()
  }

  /**
   * Ends the stays in a scene's areas, and those of some who are leaving. One who stays where they
   * are enters again in the next tick, so the stay goes on if its beginning is what reset the scene.
   */
  unsettle(scene: string, leaving: ReadonlySet<Entity>): void {
    const { sim, entityState } = this.context
    this.reportRest()
    const causes = [
      ...this.entering,
      ...sim.events.answering.flatMap(({ id, fields }) =>
        id === 'area.enter' ? [[fields.self, fields.area]] : [],
      ),
    ]
    const goesOn = (entity: Entity, area: string) =>
      this.atlas.all.areas.get(area)?.scene !== scene ||
      causes.some(([self, entered]) => self === entity && entered === area)
    sim.entities.all.each((entity) => {
      const stays = entityState.areas.get(entity)
      if (stays.length === 0) return
      const kept = leaving.has(entity) ? [] : stays.filter((area) => goesOn(entity, area))
      entityState.areas.set(entity, kept)
      for (const area of stays) if (!kept.includes(area)) this.report([entity, area, 'exit'])
    })
  }

  /** A tick that halted may have left some. */
  restored(): void {
    this.unreported = []
  }

  /** Forgets the areas that an edit has taken out. */
  loaded(): void {
    const { sim, entityState } = this.context
    sim.entities.all.each((entity) => {
      const kept = entityState.areas.get(entity).filter((id) => this.atlas.all.areas.has(id))
      entityState.areas.set(entity, kept)
    })
  }

  private follow(entity: Entity, crossings: Crossing[]): void {
    const { sim, entityState } = this.context
    const { entities } = sim
    const { areas } = this.atlas.in(entities.scene.get(entity))
    const before = entityState.areas.get(entity)
    if (areas.length + before.length === 0) return
    const to = entities.pos(entity)
    const from = this.startOf(entity) ?? to
    const counts = (area: Area) => area.for === undefined || entities.hasTag(entity, area.for)
    const met = areas.filter((area) => counts(area) && crosses(area.rect, from, to))
    const now = areas.filter((area) => counts(area) && holds(area.rect, to.x, to.z))
    if (met.length + now.length + before.length === 0) return

    const ids = now.map(({ id }) => id)
    const count = crossings.length
    for (const id of before) if (!ids.includes(id)) crossings.push([entity, id, 'exit'])
    for (const { id, rect } of met) {
      // One that was clean through it within the tick has both entered and left.
      const isThrough = !before.includes(id) && !ids.includes(id) && !holds(rect, from.x, from.z)
      if (isThrough) crossings.push([entity, id, 'enter'], [entity, id, 'exit'])
    }
    for (const id of ids) if (!before.includes(id)) crossings.push([entity, id, 'enter'])
    if (crossings.length > count) entityState.areas.set(entity, ids)
  }

  private startOf(entity: Entity): Spot | undefined {
    const { starts } = this
    if (starts[3 * entity + 2] !== this.context.sim.entities.serialOf(entity)) return undefined
    return { x: starts[3 * entity] ?? 0, z: starts[3 * entity + 1] ?? 0 }
  }

  private reportRest(): void {
    for (let next = this.unreported.pop(); next; next = this.unreported.pop()) this.report(next)
  }

  private report(crossing: Crossing): void {
    const [self, id, way] = crossing
    const area = this.atlas.all.areas.get(id)
    if (!area) return
    this.context.emit[`area.${way}`]({ self, area: id })
    const scope = Object.assign(new Scope(), { self })
    if (way === 'exit') return area.onExit.run(scope)
    this.entering.push(crossing)
    try {
      area.onEnter.run(scope)
    } finally {
      this.entering.pop()
    }
  }
}
