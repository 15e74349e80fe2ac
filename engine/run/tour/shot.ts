/** A moment at which a tour takes a picture. Whoever cannot draw just goes on. */
export class Shot {
  /** Why the picture will not do, as sentences. The tour fails if there is any. */
  readonly faults: string[] = []

  constructor(
    readonly name: string,
    /** What must be in frame and in plain sight, as the tour names them. */
    readonly subjects: readonly string[],
  ) {}

  hide(subject: string, how = 'hidden'): void {
    this.faults.push(`${subject} is ${how}.`)
  }
}

/** What playing yields: a step was taken, or a picture is wanted. */
export type Beat = 'step' | Shot
