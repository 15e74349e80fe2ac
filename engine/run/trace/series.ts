import { Numbers } from './numbers'

/** The extremes of each block of values are kept, so a wide range is read a block at a time. */
const BLOCK = 256

/** A number over the steps of a run, kept only where it changes. NaN is where it has no value. */
export class Series {
  private readonly steps = new Numbers()
  private readonly values = new Numbers(Float64Array)
  private readonly lows = new Numbers(Float64Array)
  private readonly highs = new Numbers(Float64Array)

  set(step: number, value: number): void {
    const block = Math.floor(this.values.length / BLOCK)
    if (block === this.lows.length) {
      this.lows.push(Infinity)
      this.highs.push(-Infinity)
    }
    if (value < this.lows.at(block)) this.lows.set(block, value)
    if (value > this.highs.at(block)) this.highs.set(block, value)
    this.steps.push(step)
    this.values.push(value)
  }

  at(step: number): number {
    const index = this.steps.countUpTo(step) - 1
    return index < 0 ? NaN : this.values.at(index)
  }

  /** The least and the most that it is from one step to another, both included, if it is anything. */
  extent(from: number, to: number): [low: number, high: number] | undefined {
    const end = this.steps.countUpTo(to)
    let low = Infinity
    let high = -Infinity
    for (let index = Math.max(0, this.steps.countUpTo(from) - 1); index < end;) {
      const isBlock = index % BLOCK === 0 && index + BLOCK <= end
      const least = isBlock ? this.lows.at(index / BLOCK) : this.values.at(index)
      const most = isBlock ? this.highs.at(index / BLOCK) : least
      if (least < low) low = least
      if (most > high) high = most
      index += isBlock ? BLOCK : 1
    }
    return low <= high ? [low, high] : undefined
  }

  /** The extent in each of `buckets` equal parts of the steps from `from` up to but not `to`. */
  extents(from: number, to: number, buckets: number): ([number, number] | undefined)[] {
    const edge = (bucket: number) => from + ((to - from) * bucket) / buckets
    return Array.from({ length: buckets }, (_, bucket) =>
      this.extent(Math.floor(edge(bucket)), Math.ceil(edge(bucket + 1)) - 1),
    )
  }
}
