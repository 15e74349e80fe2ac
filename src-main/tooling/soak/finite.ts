import type { InvariantOf } from './invariant'

/** The path to the first number in a value that is not finite, and that number. */
function flawIn(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`
  if (typeof value !== 'object' || value === null) return undefined
  for (const key in value) {
    const flaw = flawIn(Reflect.get(value, key))
    if (flaw !== undefined) return `/${key}${flaw}`
  }
  return undefined
}

function demandFinite(name: string, value: unknown): void {
  const flaw = flawIn(value)
  if (flaw !== undefined) throw new Error(`${name}${flaw}.`)
}

/** No number in the state, or in an event, is NaN or infinite. */
export const nothingIsNaN: InvariantOf = ({ store, entities }) => {
  const columns = Array.from(store.columns, ([name, { plain, component }]) => ({
    name,
    plain,
    group: component ? entities.withComponent(component) : entities.all,
  }))
  return {
    emitted: ({ id, fields }) => demandFinite(id, fields),
    check() {
      store.cells.forEach(({ plain }, name) => demandFinite(name, plain.value))
      store.tables.forEach(({ table }, name) =>
        table.rows.forEach((row) => demandFinite(name, row)),
      )
      for (const { name, plain, group } of columns) {
        for (const entity of group.slots) {
          const flaw = flawIn(plain.get(entity))
          if (flaw !== undefined) throw new Error(`${entities.id.get(entity)}'s ${name}${flaw}.`)
        }
      }
    },
  }
}
