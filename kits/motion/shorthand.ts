import type { JsonObject } from '#engine/base/json'
import type { Sim } from '#engine/sim/sim'
import { arch } from '../core/shorthand'
import { play } from '../rig'

// For tests: bodies and their meetings in few words.

export const body = (radiusM: number, solid: boolean | string = false): JsonObject => ({
  component: 'body',
  radiusM,
  solid,
})
export const motion = (fields: JsonObject): JsonObject => ({ component: 'motion', ...fields })
export const feels = (...tags: string[]): JsonObject => ({ component: 'touch', with: tags })
export const thing = (slug: string, ...components: JsonObject[]) => arch(slug, { components })

/** Spawns one, with its slug as its id unless it is given another. */
export function put(sim: Sim, slug: string, x: number, z: number, fields: JsonObject = {}) {
  sim.stage({
    action: 'spawn',
    arch: `arch.${slug}`,
    id: slug,
    at: `vec(${x}, 0, ${z})`,
    ...fields,
  })
  return sim.entities.all.slots.at(-1) ?? 0
}

/** The touch events of so many ticks, each as `enter SELF OTHER`. */
export function touches(sim: Sim, ticks: number, input = {}): string[] {
  return Array.from({ length: ticks }, () => play(sim, 1, input).happenings())
    .flat()
    .filter(({ id }) => id.startsWith('touch.'))
    .map(({ id, fields }) => [id.slice('touch.'.length), ...Object.values(fields)].map(String))
    .map((words) => words.join(' '))
}
