/** Remembers what was built from a recipe, and forgets what has gone unused longest. */
export class Memo<Built> {
  private readonly built = new Map<string, Built>()

  constructor(private readonly most: number) {}

  has(recipe: string): boolean {
    return this.built.has(recipe)
  }

  of(recipe: string, build: () => Built): Built {
    const value = this.built.get(recipe) ?? build()
    this.built.delete(recipe)
    this.built.set(recipe, value)
    const [oldest] = this.built.keys()
    if (this.built.size > this.most && oldest !== undefined) this.built.delete(oldest)
    return value
  }
}
