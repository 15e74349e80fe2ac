import { Numbers, Texts } from './numbers'

// Every query here takes time by the size of its answer, however much the lane holds.

/** Things that happen at a step, each known by a number that its owner gives it. */
export class PointLane {
  private readonly steps = new Numbers()
  private readonly items = new Numbers()

  get count(): number {
    return this.steps.length
  }

  get bytes(): number {
    return this.steps.bytes + this.items.bytes
  }

  add(step: number, item: number): void {
    this.steps.push(step)
    this.items.push(item)
  }

  stepAt(position: number): number {
    return this.steps.at(position)
  }

  itemAt(position: number): number {
    return this.items.at(position)
  }

  /** How many lie at or before a step, which is also the position of the first after it. */
  countUpTo(step: number): number {
    return this.steps.countUpTo(step)
  }

  /** The first step after this one at which the lane has anything. */
  after(step: number): number | undefined {
    const position = this.countUpTo(step)
    return position < this.count ? this.stepAt(position) : undefined
  }

  before(step: number): number | undefined {
    const position = this.countUpTo(step - 1)
    return position > 0 ? this.stepAt(position - 1) : undefined
  }

  /** The items from one step to another, both included, and no more than `most`. */
  between(from: number, to: number, most = Infinity): number[] {
    const first = this.countUpTo(from - 1)
    const length = Math.min(most, this.countUpTo(to) - first)
    return Array.from({ length }, (_, offset) => this.itemAt(first + offset))
  }

  /** How many fall in each of `buckets` equal parts of the steps from `from` up to but not `to`. */
  density(from: number, to: number, buckets: number): Uint32Array {
    const before = (bucket: number) =>
      this.countUpTo(Math.ceil(from + ((to - from) * bucket) / buckets) - 1)
    let passed = before(0)
    return Uint32Array.from({ length: buckets }, (_, bucket) => {
      const earlier = passed
      passed = before(bucket + 1)
      return passed - earlier
    })
  }
}

export interface Stretch {
  readonly from: number
  /** The step at which it ended, or Infinity while it lasts. */
  readonly to: number
  readonly label: string
}

/** What something was, step by step: a state, a held key, the tour's line. */
export class SpanLane {
  private readonly starts = new Numbers()
  private readonly labels = new Numbers()
  private latest = ''

  constructor(private readonly texts = new Texts()) {}

  get bytes(): number {
    return this.starts.bytes + this.labels.bytes
  }

  /** From this step on it is `label`, or with an empty one, nothing. */
  set(step: number, label: string): void {
    if (label !== this.latest) this.begin(step, label)
  }

  /** As `set`, but a new stretch even where the label is the same. */
  begin(step: number, label: string): void {
    this.latest = label
    this.starts.push(step)
    this.labels.push(this.texts.numberOf(label))
  }

  at(step: number): Stretch | undefined {
    const stretch = this.stretch(this.starts.countUpTo(step) - 1)
    return stretch?.label ? stretch : undefined
  }

  after(step: number): number | undefined {
    return this.stretch(this.starts.countUpTo(step))?.from
  }

  before(step: number): number | undefined {
    return this.stretch(this.starts.countUpTo(step - 1) - 1)?.from
  }

  /** The stretches that touch a range. Of those that start within `grain` steps, one stands for all. */
  between(from: number, to: number, grain = 0): Stretch[] {
    const found: Stretch[] = []
    let index = Math.max(0, this.starts.countUpTo(from - 1) - 1)
    for (let next = this.stretch(index); next && next.from <= to; next = this.stretch(index)) {
      if (next.label && next.to >= from) found.push(next)
      const leap = next.label && grain > 0 ? this.starts.countUpTo(next.from + grain) - 1 : 0
      index = Math.max(index + 1, leap)
    }
    return found
  }

  private stretch(index: number): Stretch | undefined {
    const { starts, labels } = this
    if (index < 0 || index >= starts.length) return undefined
    const to = index + 1 < starts.length ? starts.at(index + 1) : Infinity
    return { from: starts.at(index), to, label: this.texts.textOf(labels.at(index)) }
  }
}
