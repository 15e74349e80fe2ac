import type { Site } from '../base/diagnostic'
import { Halt } from '../base/failure'
import { grouped, LIMITS } from '../base/limits'
import { Random } from '../base/random'
import type { Session, SessionIntent } from '../session/session'
import type { Receipt } from '../sim/input-frame'
import type { Pilot } from '../sim/pilot'
import type { StagedAction } from './run'

export interface Staging {
  readonly action: StagedAction
  readonly site: Site
}

/** Feeds a Session for a tour or a bot, and keeps the run within its length. */
export class Driver implements Pilot {
  receipts: readonly Receipt[] = []
  /** Steps of input, those that a screen took included. */
  steps = 0
  /** What a limit or a kit's staging is laid to. A tour moves it from line to line. */
  site: Site
  readonly random: Random
  private isFresh = false

  constructor(
    readonly session: Session,
    readonly seed: number,
    private readonly options: {
      readonly site: Site
      /** The most steps that the plan allows. */
      readonly ticks: number | undefined
      /** Staged in every fresh game. */
      readonly setup: readonly Staging[]
    },
  ) {
    this.site = options.site
    this.random = Random.named(seed, 'pilot')
    session.recorder.observe({
      marked: (_, { type }) => {
        if (type === 'boot') this.isFresh = true
      },
    })
  }

  /** Whether the plan allows no further step. */
  get isSpent(): boolean {
    return this.steps >= (this.options.ticks ?? Infinity)
  }

  boot(at: 'title' | 'game'): void {
    this.session.begin(this.seed, { title: at === 'title' })
    this.setUp()
  }

  /** Refuses at once what would pass the limit of a run, so that nobody waits to be told. */
  makeRoomFor(steps: number): void {
    const limit = Math.max(LIMITS.runTicks, this.options.ticks ?? 0)
    if (this.steps + steps > limit) throw tooLong(limit, this.site)
  }

  advance(intent: SessionIntent): void {
    this.makeRoomFor(1)
    this.steps++
    this.receipts = this.session.advance(intent)
    if (this.isFresh) this.setUp()
  }

  stage(action: StagedAction): void {
    this.session.recorder.stage(action, this.site)
  }

  private setUp(): void {
    const { recorder } = this.session
    this.isFresh = false
    for (const { action, site } of this.options.setup) {
      try {
        recorder.stage(action, site)
      } catch (error) {
        recorder.sim.warnings.absorb(site, error)
      }
    }
  }
}

export const tooLong = (limit: number, site: Site): Halt =>
  new Halt(
    'run.too_long',
    `The run would pass the limit of ${grouped(limit)} ticks.`,
    site,
    'Make it shorter, or ask for more with --ticks.',
  )
