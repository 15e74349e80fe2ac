import type { Problem, Site } from '../../base/diagnostic'
import { Failure } from '../../base/failure'
import type { Recorder } from '../recorder'
import { frameAt, type Checkpoint, type Mark, type Run } from '../run'

/** Feeds the input of a run to a Recorder, and says where the hashes first part from the run's. */
export class Replayer {
  /** The step of the first hash that differed. */
  partedAt: number | undefined
  private marksDone = 0
  private checked = 0
  private readonly isOwnBundle: boolean

  constructor(
    private readonly run: Run,
    private readonly recorder: Recorder,
    private readonly site: Site,
    private readonly report: (problem: Problem) => void,
  ) {
    const wasEdited = run.marks.some(({ type }) => type === 'bundle')
    this.isOwnBundle = !wasEdited && run.bundle === recorder.game.bundle.hash
  }

  *play(mostSteps = Infinity): Generator<'step', void, void> {
    const { run, recorder } = this
    const steps = Math.min(run.steps, mostSteps)
    this.applyMarks(0)
    for (let step = 1; step <= steps; step++) {
      recorder.step(frameAt(run, step))
      const checkpoint = run.checkpoints[this.checked]
      if (checkpoint?.step === step) {
        this.checked++
        this.compare(checkpoint)
      }
      if (this.isOwnBundle && this.partedAt !== undefined) return
      this.applyMarks(step)
      yield 'step'
    }
    if (steps === run.steps && run.last) this.compare(run.last)
  }

  private applyMarks(step: number): void {
    const { marks } = this.run
    for (let mark = marks[this.marksDone]; mark?.step === step; mark = marks[++this.marksDone]) {
      this.apply(mark)
    }
  }

  private apply(mark: Mark): void {
    const { recorder } = this
    switch (mark.type) {
      case 'boot':
        return recorder.boot(mark.seed, mark.kept)
      case 'load': {
        const dropped = recorder.load(mark.save, mark.kept)
        if (dropped.length === 0) return
        return this.warn('replay.dropped', `A load had to drop ${dropped.join('; ')}.`)
      }
      case 'stage':
        try {
          return recorder.stage(mark.action, mark.site)
        } catch (error) {
          if (!(error instanceof Failure)) throw error
          if (this.isOwnBundle) return
          return this.warn(
            error.code,
            `Staging at tick ${recorder.sim.tick} failed. ${error.message}`,
          )
        }
      // The whole of it is played under the recorder's game.
      case 'bundle':
        return
      default:
        return recorder.mark(mark)
    }
  }

  private compare({ step, tick, hash }: Checkpoint): void {
    if (this.partedAt !== undefined || this.recorder.sim.hash() === hash) return
    this.partedAt = step
    const differs = `The state at tick ${tick} is not the one recorded.`
    if (!this.isOwnBundle) {
      const hint = 'Replay it under the edit in the studio to see the exact tick and fields.'
      return this.warn(
        'replay.parted',
        `The game has changed since the recording. ${differs}`,
        hint,
      )
    }
    this.report({
      severity: 'error',
      code: 'replay.mismatch',
      message: `${differs} The bundle is the same, so it should be.`,
      hint: 'Play it with the engine version that recorded it. If this is that one, report a bug.',
      site: this.site,
    })
  }

  private warn(code: string, message: string, hint?: string): void {
    this.report({ severity: 'warning', code, message, hint, site: this.site })
  }
}
