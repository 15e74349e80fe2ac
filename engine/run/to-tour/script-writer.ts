/** Writes a tour's lines in order, and turns the steps between them into `wait` and `await`. */
export class ScriptWriter {
  private readonly lines: string[] = []
  private waited = 0
  /** The conditions that an `await` written now would find met at once, with no step. */
  private standing = new Set<string>()
  /** Those met by the steps that are still to be written as a wait. */
  private passed = new Set<string>()

  constructor(private readonly tickHz: number) {}

  get text(): string {
    this.flush()
    return `${this.lines.join('\n')}\n`.replace(
      /^hold (\S+)\nwait (\S+)\nrelease \1$/gm,
      'hold $1 $2',
    )
  }

  /** A command that takes no step, and the conditions that its own events meet. */
  instant(command: string, met: readonly string[] = []): void {
    this.flush()
    this.lines.push(command)
    for (const condition of met) this.standing.add(condition)
  }

  /** One step, taken by `command` or else by waiting, and the conditions that its events meet. */
  step(met: readonly string[], command?: string): void {
    if (command !== undefined) {
      this.instant(command)
      return this.confirm(met)
    }
    this.waited++
    const fresh = met.find(
      (condition) => !this.standing.has(condition) && !this.passed.has(condition),
    )
    if (fresh === undefined) return met.forEach((condition) => this.passed.add(condition))
    this.lines.push(`await ${fresh} ${Math.ceil(this.waited / this.tickHz) + 1}`)
    const others = met.toSpliced(met.indexOf(fresh), 1)
    this.waited = 0
    this.confirm(others, this.passed)
  }

  /** Awaits what the last step has just brought. Repeats of it stay standing. */
  private confirm(met: readonly string[], earlier: Iterable<string> = []): void {
    for (const condition of new Set(met)) this.lines.push(`await ${condition} 1`)
    const repeats = met.filter((condition, index) => met.indexOf(condition) < index)
    this.standing = new Set([...earlier, ...repeats])
    this.passed = new Set()
  }

  private flush(): void {
    if (this.waited === 0) return
    this.lines.push(`wait ${this.seconds(this.waited)}`)
    this.waited = 0
    this.standing = this.passed
    this.passed = new Set()
  }

  /** The shortest decimal that is rounded up to just so many ticks. */
  private seconds(ticks: number): number {
    for (let scale = 1; ; scale *= 10) {
      const seconds = Math.floor((ticks * scale) / this.tickHz) / scale
      if (Math.ceil(seconds * this.tickHz - 1e-9) === ticks) return seconds
    }
  }
}
