/** Remembers what was built from a recipe, and forgets what has gone unused longest. */
export class Memo<Built> {
  private readonly built = new Map<string, { readonly value: Built; readonly age: number }>()
  private age = 0
  private isUsed = false

  constructor(private readonly most: number) {}

  has(recipe: string): boolean {
    return this.built.has(recipe)
  }

  of(recipe: string, build: () => Built): Built {
    const value = this.built.get(recipe)?.value ?? build()
    this.built.delete(recipe)
    this.built.set(recipe, { value, age: this.age })
    this.isUsed = true
    const [oldest] = this.built.keys()
    if (this.built.size > this.most && oldest !== undefined) this.built.delete(oldest)
    return value
  }

  /** Ends an age, if it saw any use, and forgets what neither it nor the one before asked for. */
  turnOver(): void {
    if (!this.isUsed) return
    for (const [recipe, { age }] of this.built) if (age < this.age - 1) this.built.delete(recipe)
    this.isUsed = false
    this.age++
  }
}
