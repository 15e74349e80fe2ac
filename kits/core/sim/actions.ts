import type { Site } from '#engine/base/diagnostic'
import { Failure } from '#engine/base/failure'
import { radians, wrapAngle } from '#engine/base/maths'
import { mapValues } from '#engine/base/records'
import { NOBODY, type Entity, type Scope, type Value } from '#engine/expr/value'
import { lasting, type Expr } from '#engine/kit/linked'
import { present } from '#engine/sim/entities'
import type { Handlers, KitContext } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import type { actions } from '../actions'
import type core from '../kit'
import { readOverrides } from '../overrides'
import type { Finder } from './finder'
import type { SequenceRuns } from './sequence-runs'

type CoreActions = Handlers<{ actions: typeof actions }>['actions']

export function coreActions(
  { sim, emit }: KitContext<typeof core>,
  runs: SequenceRuns,
  finder: Finder,
): CoreActions {
  const { entities, stats, holdings, spawner, events } = sim
  return {
    spawn: (params) => spawn(sim, params),
    despawn:
      ({ target }) =>
      (scope) =>
        spawner.despawn(present(target.read(scope))),

    set_var({ var: name, value }) {
      const write = writerOf(sim, name)
      return (scope) => write(value.read(scope))
    },
    add_var({ var: name, value, site }) {
      const cell = sim.variables.cell(name)
      const write = writerOf(sim, name)
      return (scope) => write(finite(sim, site, value.read(scope) + Number(cell.value)))
    },

    set_stat({ target, stat: id, value }) {
      const stat = stats.get(id)
      return (scope) => stat.set(present(target.read(scope)), value.read(scope))
    },
    add_stat({ target, stat: id, value, site }) {
      const stat = stats.get(id)
      return (scope) => {
        const entity = present(target.read(scope))
        stat.set(entity, finite(sim, site, stat.get(entity) + value.read(scope)))
      }
    },

    set_value:
      ({ target, name, value }) =>
      (scope) =>
        sim.values.set(present(target.read(scope)), name, value.read(scope)),
    add_tag:
      ({ target, tag }) =>
      (scope) =>
        retag(sim, present(target.read(scope)), tag, true),
    remove_tag:
      ({ target, tag }) =>
      (scope) =>
        retag(sim, present(target.read(scope)), tag, false),

    emit({ event, fields }) {
      const types = events.typesOf(event)
      return (scope) => {
        const values = mapValues(fields, (expr, name) => {
          const value = expr.read(scope)
          return types[name] === 'entity' && value === NOBODY ? present(value) : value
        })
        events.emit(event, values)
      }
    },

    give:
      ({ target, item, count }) =>
      (scope) =>
        holdings.give(present(target.read(scope)), named(item, scope), counted(count, scope)),
    take:
      ({ target, item, count }) =>
      (scope) =>
        holdings.take(present(target.read(scope)), named(item, scope), counted(count, scope)),

    play_cue:
      ({ cue }) =>
      () =>
        emit['cue.played']({ cue }),
    show_message:
      ({ text }) =>
      (scope) =>
        sim.say(text.read(scope)),
    end_game:
      ({ outcome }) =>
      () =>
        sim.end(outcome),
    run_sequence:
      ({ sequence }) =>
      () =>
        runs.start(sequence),
    cancel_sequence:
      ({ sequence }) =>
      () =>
        runs.cancel(sequence),
    wait_until: ({ is }) =>
      lasting(
        () => {},
        (scope) => !is.read(scope),
      ),

    if: (params) => (scope) =>
      (params.when.readOr(scope, false) ? params.then : params.else).run(scope),

    for_each({ tag, near, radiusM, where, do: actions, site }) {
      const group = entities.tagged(tag)
      return (outer) => {
        const scope = outer.copy()
        const visit = (entity: Entity) => {
          scope.it = entity
          const isWanted = !where || where.readOr(scope, false)
          // A turn that does nothing counts too, or nested loops could run on without limit.
          if (isWanted && actions.list.length > 0) actions.run(scope)
          else sim.budget.action(site)
        }
        if (!near || !radiusM) return group.each(visit)
        for (const entity of finder.all(tag, near.read(outer), radiusM.read(outer))) {
          if (entities.isAlive(entity)) visit(entity)
        }
      }
    },
  }
}

function spawn(sim: Sim, params: Parameters<CoreActions['spawn']>[0]) {
  const { arch, id, at, facing, facingDeg } = params
  return (outer: Scope) => {
    const count = counted(params.count, outer)
    if (id !== undefined && count > 1) {
      const message = `${count} entities cannot all have the id "${id}".`
      throw new Failure('action.id_for_several', message, 'Leave `id` out, or spawn one.')
    }
    sim.spawner.expect(count)
    const scope = outer.copy()
    // Every Expr is read before anyone arrives, so one that fails leaves nobody behind.
    const arrivals = Array.from({ length: count }, (_, index) => {
      scope.index = index
      return {
        arch: named(arch, scope),
        id,
        at: at?.read(scope),
        facing: facingDeg ? wrapAngle(radians(facingDeg.read(scope) % 360)) : facing?.read(scope),
        ...readOverrides(params, scope),
      }
    })
    for (const arrival of arrivals) sim.spawner.spawn(arrival.arch, arrival)
  }
}

function retag({ entities, witness }: Sim, entity: Entity, tag: string, has: boolean): void {
  const from = witness && entities.tagsOf(entity).join(', ')
  entities.setTag(entity, tag, has)
  witness?.wrote({ entity, name: 'tags', from: from ?? '', to: entities.tagsOf(entity).join(', ') })
}

function named(id: Expr<string>, scope: Scope): string {
  const name = id.read(scope)
  if (name !== '') return name
  const hint = "Test for it first, as with != ''."
  throw new Failure('expr.unknown_name', 'The Expr gives empty text, which names nothing.', hint)
}

function writerOf(sim: Sim, name: string): (to: Value) => void {
  const cell: { value: Value } = sim.variables.cell(name)
  return (to) => {
    sim.witness?.wrote({ name, from: cell.value, to })
    cell.value = to
  }
}

export function counted(count: Expr<number>, scope: Scope): number {
  const value = count.read(scope)
  if (value >= 0) return Math.floor(value)
  const hint = 'Keep it from going below 0, as with max(0, …).'
  throw new Failure('action.negative_count', `The count is ${value}, which is negative.`, hint)
}

function finite(sim: Sim, site: Site, sum: number): number {
  if (Number.isFinite(sum)) return sum
  const message = 'The sum is too large to be a number, so it counts as 0.'
  sim.warnings.add(site, { code: 'expr.not_finite', message })
  return 0
}
