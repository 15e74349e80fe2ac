import { entryOf } from '../base/records'
import { sceneOf } from '../base/vec3'
import { NOBODY } from '../expr/value'
import type { GameEvent } from '../sim/events'
import type { Sim } from '../sim/sim'
import { scalarField, type ScalarField } from '../surface/fields'
import type { Mark, RunObserver } from './run'

export const HEAT_CELL_M = 2

/** How often something happened in one square of one scene. */
export interface HeatCell {
  readonly scene: string
  /** The middle of the square. */
  readonly x: number
  readonly z: number
  count: number
}

const middleOf = (metres: number) => (Math.floor(metres / HEAT_CELL_M) + 0.5) * HEAT_CELL_M
const keyOf = (scene: string, x: number, z: number) => `${middleOf(x)} ${middleOf(z)} ${scene}`

/** Where something happened, and how often: in one run, or summed over many. */
export class Heat {
  private readonly byKey = new Map<string, HeatCell>()

  get cells(): HeatCell[] {
    return [...this.byKey.values()]
  }

  add({ scene, count, ...at }: HeatCell): void {
    const [x, z] = [middleOf(at.x), middleOf(at.z)]
    entryOf(this.byKey, keyOf(scene, x, z), () => ({ scene, x, z, count: 0 })).count += count
  }

  /** Its scale is that of all scenes, so that they can be compared. */
  fieldIn(scene: string): ScalarField {
    const most = this.cells.reduce((max, { count }) => Math.max(max, count), 1)
    const at = (x: number, z: number) => this.byKey.get(keyOf(scene, x, z))?.count
    return { ...scalarField(1, most, at), isLogarithmic: true }
  }
}

/** An event happens at the first point among its fields, or else the first entity, or else the player. */
function placeOf({ id, fields }: GameEvent, sim: Sim) {
  const { entities, events } = sim
  const types = events.typesOf(id)
  const point = Object.values(fields).find((value) => typeof value === 'object')
  if (point) return { scene: sceneOf(point) ?? sim.scene.value, x: point.x, z: point.z }
  const named = Object.keys(types).filter((name) => types[name] === 'entity')
  const entity = [...named.map((name) => Number(fields[name])), sim.player].find(
    (one) => one > NOBODY,
  )
  if (entity === undefined) return undefined
  return { scene: entities.scene.get(entity), x: entities.x.get(entity), z: entities.z.get(entity) }
}

/** Counts one kind of event into a Heat as a run goes on. */
export function heatObserver(event: string, heat: Heat): RunObserver {
  const count = (sim: Sim) => {
    for (const emitted of sim.events.emitted) {
      const place = emitted.id === event && placeOf(emitted, sim)
      if (place) heat.add({ ...place, count: 1 })
    }
  }
  const emits = ({ type }: Mark) => type === 'boot' || type === 'stage' || type === 'load'
  return { stepped: count, marked: (sim, mark) => emits(mark) && count(sim) }
}
