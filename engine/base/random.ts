import { sha256Bytes } from './hash'

const TWO_32 = 0x1_0000_0000
const MULTIPLIER_HIGH = 0x5851f42d
const MULTIPLIER_LOW = 0x4c957f2d

/** A 64-bit number as its two unsigned halves. */
export type Wide = readonly [high: number, low: number]

/** PCG32 (XSH-RR), in 32-bit halves because BigInt is many times slower. */
export class Random {
  private high = 0
  private low = 0
  private readonly stepHigh: number
  private readonly stepLow: number

  constructor([seedHigh, seedLow]: Wide, [streamHigh, streamLow]: Wide) {
    this.stepHigh = ((streamHigh << 1) | (streamLow >>> 31)) >>> 0
    this.stepLow = ((streamLow << 1) | 1) >>> 0
    this.uint32()
    this.add(seedHigh, seedLow)
    this.uint32()
  }

  /** The stream called `name` under a root seed. Streams of different names are independent. */
  static named(rootSeed: number, name: string): Random {
    const words = new DataView(sha256Bytes(`${rootSeed}/${name}`).buffer)
    return new Random(
      [words.getUint32(0), words.getUint32(4)],
      [words.getUint32(8), words.getUint32(12)],
    )
  }

  get state(): Wide {
    return [this.high, this.low]
  }

  set state([high, low]: Wide) {
    this.high = high
    this.low = low
  }

  uint32(): number {
    const { high, low } = this
    this.high = highOfProduct(low, MULTIPLIER_LOW)
    this.high += Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH)
    this.low = Math.imul(low, MULTIPLIER_LOW) >>> 0
    this.add(this.stepHigh, this.stepLow)

    const mixedHigh = high ^ (high >>> 18)
    const mixedLow = low ^ ((low >>> 18) | (high << 14))
    const shifted = (mixedLow >>> 27) | (mixedHigh << 5)
    const rotation = high >>> 27
    return ((shifted >>> rotation) | (shifted << (-rotation & 31))) >>> 0
  }

  /** From 0 up to, but not including, 1. */
  float(): number {
    return this.uint32() / TWO_32
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.float()
  }

  /** A whole number from 0 up to, but not including, `bound`, with no bias. */
  below(bound: number): number {
    const threshold = (TWO_32 - bound) % bound
    for (;;) {
      const drawn = this.uint32()
      if (drawn >= threshold) return drawn % bound
    }
  }

  /** An index, each as likely as its weight, none of which is negative. With no weight at all, -1. */
  weighted(weights: readonly number[]): number {
    // As shares of the greatest, their sum cannot overflow.
    const greatest = weights.reduce((most, weight) => Math.max(most, weight), 0)
    let left = this.float() * weights.reduce((sum, weight) => sum + weight / greatest, 0)
    return weights.findIndex((weight) => (left -= weight / greatest) < 0)
  }

  private add(high: number, low: number): void {
    const sum = this.low + low
    this.high = (this.high + high + (sum >= TWO_32 ? 1 : 0)) >>> 0
    this.low = sum >>> 0
  }
}

/** The upper half of a 32 by 32 bit product. Each partial product is exact in a double. */
function highOfProduct(a: number, b: number): number {
  const lower = Math.floor(((a & 0xffff) * b) / 0x10000)
  return Math.floor(((a >>> 16) * b + lower) / 0x10000)
}
