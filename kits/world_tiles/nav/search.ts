import { columnOf, rowOf, type Grid } from '../terrain'
import { offsetsIn } from './ways'

export const CLOSED = -1

/** What a step costs on open ground. Whole numbers keep every route the same on every engine. */
export const STRAIGHT = 10
export const DIAGONAL = 14

export interface Quest {
  /** CLOSED for a way that may not be taken, which includes any off the edge of the world. */
  cost(from: number, to: number, way: number): number
  isGoal(tile: number): boolean
  /** What is left to pay from a tile, or less. */
  estimate(tile: number): number
  /** How many tiles to try before settling for the nearest. */
  readonly mostTiles: number
}

export interface Route {
  /** From the start to the goal or, if that was not found, to the tile that seemed nearest it. */
  readonly tiles: readonly number[]
  readonly arrives: boolean
}

/** The cost between two tiles with nothing in the way. */
export function crowCost(grid: Grid, a: number, b: number): number {
  const across = Math.abs(columnOf(grid, a) - columnOf(grid, b))
  const down = Math.abs(rowOf(grid, a) - rowOf(grid, b))
  return STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down)
}

/** A heap entry is one number: its priority above these bits, and its tile in them. */
const TILE_SPAN = 0x40_0000

/** A* over a grid. Its tables are scratch space, so one serves every simulation of a world. */
export class Search {
  private readonly offsets: Int32Array
  private readonly paid: Int32Array
  private readonly cameBy: Uint8Array
  /** `round` for a tile met in this search, and one more once it is settled. */
  private readonly marks: Uint32Array
  private round = 0
  private readonly heap: number[] = []

  constructor(grid: Grid) {
    const size = grid.width * grid.depth
    this.offsets = offsetsIn(grid)
    this.paid = new Int32Array(size)
    this.cameBy = new Uint8Array(size)
    this.marks = new Uint32Array(size)
  }

  run(start: number, quest: Quest): Route {
    const { paid, marks, heap } = this
    const round = (this.round += 2)
    let nearest = start
    heap.length = 0
    paid[start] = 0
    this.push(start)
    for (let tried = 0; heap.length > 0 && tried < quest.mostTiles;) {
      const tile = this.pop() % TILE_SPAN
      if (marks[tile] === round + 1) continue
      marks[tile] = round + 1
      tried++
      if (quest.isGoal(tile)) return { tiles: this.trace(start, tile), arrives: true }
      if (quest.estimate(tile) < quest.estimate(nearest)) nearest = tile
      this.spread(tile, quest)
    }
    return { tiles: this.trace(start, nearest), arrives: false }
  }

  /** The tile from which the search under way came to this one. */
  cameFrom(tile: number): number {
    return tile - (this.offsets[this.cameBy[tile] ?? 0] ?? 0)
  }

  private spread(tile: number, quest: Quest): void {
    const { paid, marks, round } = this
    for (let way = 0; way < 8; way++) {
      const next = tile + (this.offsets[way] ?? 0)
      const mark = marks[next]
      if (mark === undefined || mark === round + 1) continue
      const cost = quest.cost(tile, next, way)
      const total = (paid[tile] ?? 0) + cost
      if (cost === CLOSED || (mark === round && total >= (paid[next] ?? 0))) continue
      marks[next] = round
      paid[next] = total
      this.cameBy[next] = way
      this.push((total + quest.estimate(next)) * TILE_SPAN + next)
    }
  }

  private trace(start: number, end: number): number[] {
    const tiles = [end]
    for (let tile = end; tile !== start; tiles.push(tile)) tile = this.cameFrom(tile)
    return tiles.reverse()
  }

  private push(entry: number): void {
    const { heap } = this
    let at = heap.length
    for (; at > 0 && (heap[(at - 1) >> 1] ?? 0) > entry; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1] ?? 0
    }
    heap[at] = entry
  }

  private pop(): number {
    const { heap } = this
    const least = heap[0] ?? 0
    const last = heap.pop() ?? 0
    if (heap.length === 0) return least
    let at = 0
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && (heap[child + 1] ?? 0) < (heap[child] ?? 0)) child++
      if ((heap[child] ?? 0) >= last) break
      heap[at] = heap[child] ?? 0
      at = child
    }
    heap[at] = last
    return least
  }
}
