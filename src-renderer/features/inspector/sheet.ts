import type { Site } from '#engine/base/diagnostic'
import type { Json } from '#engine/base/json'
import { degrees } from '#engine/base/maths'
import { sortedBy } from '#engine/base/order'
import { quote } from '#engine/expr/tokens'
import type { Entity } from '#engine/expr/value'
import type { StagedAction } from '#engine/run/run'
import { showJson } from '#engine/run/why/link'
import type { Sim } from '#engine/sim/sim'
import type { StoredColumn } from '#engine/sim/state/store'
import type { Scalar } from '#engine/sim/variables'
import type { Question } from './inquiry'

export interface Row {
  readonly name: string
  readonly shown: string
  readonly description?: string | undefined
  /** Where it is declared. */
  readonly site?: Site | undefined
  readonly question?: Question | undefined
  /** For what staging can change: its value, and the action that gives it another. */
  readonly editable?: { readonly value: Scalar; stagingOf(value: Scalar): StagedAction }
  /** The id of the entity that it holds. */
  readonly entity?: string | undefined
}

export interface Section {
  readonly title: string
  readonly site?: Site | undefined
  readonly rows: readonly Row[]
}

/** So many of a tick's events are listed. The timeline has them all. */
const MOST_EVENTS = 30

const siteOf = ({ game }: Sim, space: string, name: string) => game.names.in(space).get(name)?.site

/** The variables and the events of the tick, as the Inspector lists them. */
export function sheetOfGame(sim: Sim, eventRows: readonly Row[]): Section[] {
  const variables = Object.entries(sim.vars()).map(([name, value]): Row => {
    const spelt = (to: Scalar) => (typeof to === 'string' ? quote(to) : to)
    return {
      name,
      shown: showJson(value),
      site: siteOf(sim, 'var', name),
      question: { about: 'change', name },
      editable: { value, stagingOf: (to) => ({ action: 'set_var', var: name, value: spelt(to) }) },
    }
  })
  return [
    { title: 'Variables', rows: variables },
    { title: 'Events of this tick', rows: eventRows.slice(0, MOST_EVENTS) },
  ]
}

/** All the state of one entity. There is nothing if it is not alive at this tick. */
export function sheetOfEntity(sim: Sim, id: string): Section[] {
  const { entities } = sim
  const entity = entities.find(id)
  if (!entities.isAlive(entity)) return []
  const { id: arch, components } = entities.kindOf(entity)
  const tags = entities.tagsOf(entity).join(', ')
  const body: Row[] = [
    { name: 'pos', shown: showJson(entities.pos(entity)) },
    { name: 'facing', shown: `${Math.round(degrees(entities.facing.get(entity)))}°` },
    { name: 'tags', shown: tags || 'none', question: { about: 'change', owner: id, name: 'tags' } },
  ]
  const parts = [...components].map((component) => ({
    title: component,
    site: `${arch}#components/${component}/component`,
    rows: [...sim.store.columns]
      .filter(([, column]) => column.component === component)
      .map(([name, column]) => stateRow(sim, entity, name.slice(name.indexOf('.') + 1), column)),
  }))
  // Of the components, the one that can be asked why, its machine, comes first.
  return [
    { title: arch, site: `${arch}#id`, rows: body },
    { title: 'Stats', rows: statsOf(sim, entity, id) },
    { title: 'Values', rows: valuesOf(sim, entity, id) },
    { title: 'Holds', rows: holdingsOf(sim, entity, id) },
    ...sortedBy(parts, ({ rows }) => (rows.some(({ question }) => question) ? 0 : 1)),
  ]
}

function statsOf(sim: Sim, entity: Entity, owner: string): Row[] {
  const target = `entity(${quote(owner)})`
  return Array.from(sim.stats.all, ([name, stat]) => ({
    name,
    shown: showJson(stat.get(entity)),
    site: siteOf(sim, 'stat', name),
    question: { about: 'change', owner, name },
    editable: {
      value: stat.get(entity),
      stagingOf: (value) => ({ action: 'set_stat', target, stat: name, value }),
    },
  }))
}

function valuesOf(sim: Sim, entity: Entity, owner: string): Row[] {
  const target = `entity(${quote(owner)})`
  return Array.from(sim.values.columns, ([name, column]) => ({
    name,
    shown: showJson(column.get(entity)),
    site: siteOf(sim, 'value', name),
    question: { about: 'change', owner, name },
    editable: {
      value: column.get(entity),
      stagingOf: (to) => ({ action: 'set_value', target, name, value: quote(String(to)) }),
    },
  }))
}

function holdingsOf(sim: Sim, entity: Entity, owner: string): Row[] {
  const target = `entity(${quote(owner)})`
  return sim.holdings.of(entity).map(([item, held]) => ({
    name: item,
    shown: String(held),
    site: siteOf(sim, 'Item', item),
    question: { about: 'change', owner, name: item },
    editable: {
      value: held,
      stagingOf(to) {
        const more = Math.floor(Number(to)) - held
        return { action: more > 0 ? 'give' : 'take', target, item, count: Math.abs(more) }
      },
    },
  }))
}

function stateRow(
  { entities }: Sim,
  entity: Entity,
  name: string,
  { field, plain }: StoredColumn,
): Row {
  const { description } = field
  const value: Json | undefined = plain.get(entity)
  if (field.type === 'entity') {
    const other = entities.withSerial(Number(value))
    const id = entities.isAlive(other) ? entities.id.get(other) : undefined
    return { name, description, shown: id ?? 'nobody', entity: id }
  }
  const isState = field.type === 'ref' && field.space === '.state'
  const question = isState
    ? ({ about: 'state', owner: entities.id.get(entity) } as const)
    : undefined
  return { name, description, shown: showJson(value), question }
}
