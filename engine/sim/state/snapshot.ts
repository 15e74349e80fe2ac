import type { JsonObject, Json } from '../../base/json'
import type { Entity } from '../../expr/value'
import type { GameEvent } from '../events'
import type { InputFrame } from '../input-frame'
import type { Message, Sim } from '../sim'
import type { StreamStates } from './streams'

/** A copy of the buffers. It fits any simulation of the same game and seed, and no other. */
export interface Snapshot {
  /** Roughly what it costs to keep. What it shares with other snapshots is not counted. */
  readonly bytes: number
  readonly rowCount: number
  readonly living: readonly Entity[]
  /** Column after column. */
  readonly numbers: Float64Array
  readonly values: readonly (Json | undefined)[]
  readonly cells: readonly (Json | undefined)[]
  readonly tables: readonly Map<string | number, JsonObject>[]
  readonly streams: StreamStates
  /** These are not state. They are kept so that the tick looks as it did. */
  readonly frame: InputFrame
  readonly message: Message | undefined
  readonly emitted: readonly GameEvent[]
}

const OVERHEAD_BYTES = 1024

export function takeSnapshot(sim: Sim): Snapshot {
  const { store, entities } = sim
  const { rowCount } = entities
  const numbers = new Float64Array(store.numbers.length * rowCount)
  store.numbers.forEach(({ data }, i) => numbers.set(data.subarray(0, rowCount), i * rowCount))
  const values = store.values.flatMap(({ data }) => data.slice(0, rowCount))
  const references = values.length + rowCount + store.cells.size + store.tables.size
  return {
    bytes: OVERHEAD_BYTES + numbers.byteLength + references * 8,
    rowCount,
    living: entities.all.living(),
    numbers,
    values,
    cells: Array.from(store.cells.values(), ({ plain }) => plain.value),
    tables: Array.from(store.tables.values(), ({ table }) => table.share()),
    streams: sim.streams.states,
    frame: sim.frame,
    message: sim.message,
    emitted: sim.events.emitted,
  }
}

export function restoreSnapshot(sim: Sim, snapshot: Snapshot): void {
  const { store } = sim
  const { rowCount, numbers, values } = snapshot
  store.reserve(rowCount)
  store.numbers.forEach(({ data }, i) => {
    data.set(numbers.subarray(i * rowCount, (i + 1) * rowCount))
  })
  store.values.forEach((column, i) => {
    column.data = values.slice(i * rowCount, (i + 1) * rowCount)
  })
  for (const [i, { plain }] of [...store.cells.values()].entries()) plain.value = snapshot.cells[i]
  for (const [i, { table }] of [...store.tables.values()].entries()) {
    table.adopt(snapshot.tables[i] ?? new Map())
  }
  sim.entities.reindex(rowCount, snapshot.living)
  sim.streams.states = snapshot.streams
  sim.frame = snapshot.frame
  sim.message = snapshot.message
  sim.events.reset(snapshot.emitted)
}
