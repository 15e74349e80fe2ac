import { Failure } from '#engine/base/failure'
import { quote, showValue } from '#engine/expr/index'
import { NOBODY, Scope, type Entity } from '#engine/expr/value'
import type { Watch } from '#engine/language/queries'
import { LOOKED_AT } from '#engine/run/readings'
import type { Sim } from '#engine/sim/sim'

const MOST_SELVES = 4

/** The entity that the author has picked comes first, if the Expr could be about it. */
function selvesOf(
  archetypes: readonly string[],
  { entities }: Sim,
  picked: string | undefined,
): Entity[] {
  const chosen = entities.find(picked ?? 'player')
  const known = archetypes.filter((arch) => entities.kinds.has(arch))
  if (archetypes.length === 0) return chosen === NOBODY ? [] : [chosen]
  const all = known.flatMap((arch) => entities.ofArchetype(arch).living())
  return all.includes(chosen) ? [chosen, ...all.filter((each) => each !== chosen)] : all
}

export interface Watched {
  /** The entity that `self` stood for, if the Expr reads it. */
  readonly self?: string
  readonly shown: string
}

/** What an Expr gives in a game, for each of a few entities if it reads `self`. */
export function watchedValues(watch: Watch, sim: Sim, picked?: string): Watched[] {
  function shownFor(self: Entity): string {
    try {
      const value = sim.look(watch.src, LOOKED_AT).read(Object.assign(new Scope(), { self }))
      if (watch.type === 'entity')
        return value === NOBODY ? 'nobody' : sim.entities.id.get(Number(value))
      return typeof value === 'string' ? quote(value) : showValue(value)
    } catch (error) {
      if (error instanceof Failure) return error.message
      throw error
    }
  }
  if (!watch.selves) return [{ shown: shownFor(NOBODY) }]
  return selvesOf(watch.selves, sim, picked)
    .slice(0, MOST_SELVES)
    .map((self) => ({ self: sim.entities.id.get(self), shown: shownFor(self) }))
}
