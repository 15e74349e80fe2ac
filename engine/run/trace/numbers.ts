import { firstAbove } from '../bisect'

/** A list of numbers that only grows, in one typed array. */
export class Numbers {
  length = 0
  private data: Uint32Array | Float64Array

  constructor(private readonly Kind: typeof Uint32Array | typeof Float64Array = Uint32Array) {
    this.data = new Kind(4)
  }

  get bytes(): number {
    return this.data.byteLength
  }

  at(index: number): number {
    return this.data[index] ?? 0
  }

  set(index: number, value: number): void {
    this.data[index] = value
  }

  push(value: number): void {
    if (this.length === this.data.length) {
      const larger = new this.Kind(Math.ceil(this.length * 1.5))
      larger.set(this.data)
      this.data = larger
    }
    this.data[this.length++] = value
  }

  /** How many are at most `value`, in a list that ascends. */
  countUpTo(value: number): number {
    return firstAbove(this.length, (index) => this.data[index], value)
  }
}

/** Gives each distinct text a number. */
export class Texts {
  private readonly numbers = new Map<string, number>()
  private readonly texts: string[] = []

  numberOf(text: string): number {
    let number = this.numbers.get(text)
    if (number === undefined) {
      number = this.texts.push(text) - 1
      this.numbers.set(text, number)
    }
    return number
  }

  /** By their numbers, whether each passes a test. */
  matching(test: (text: string) => boolean): boolean[] {
    return this.texts.map(test)
  }

  textOf(number: number): string {
    return this.texts[number] ?? ''
  }
}
