import { hasErrors, type Complaint, type Problem, type Site } from '../base/diagnostic'
import { Failure, Halt } from '../base/failure'
import { own } from '../base/json'
import { LIMITS } from '../base/limits'
import { didYouMean } from '../base/nearest'
import { playtest } from '../kit/documents/playtest'
import { Session, type SessionIntent } from '../session/session'
import type { Game } from '../sim/game'
import { Driver, tooLong } from './driver'
import { fileSite } from './file-site'
import { Findings } from './findings'
import { failedAssertions, measure, type Playtest } from './judge'
import { sourceOf, type Plan } from './plan'
import { Recorder, type Keep } from './recorder'
import { Replayer } from './replay/replayer'
import type { Played, TestResult } from './result'
import { positionsIn } from './tour/positions'
import { readScript } from './tour/script'
import type { Beat } from './tour/shot'
import type { TourProblem } from './tour/syntax'
import { TourPlayer, type Tour } from './tour/tour-player'

type Beats = Generator<Beat, void, void>

const IDLE: SessionIntent = {}

/** One headless run of a plan. Whatever goes wrong in it ends up among its problems. */
export class Playthrough {
  readonly recorder: Recorder
  readonly session: Session
  private readonly findings = new Findings()
  private driver: Driver | undefined
  private replayer: Replayer | undefined
  private metrics: TestResult['metrics'] = {}
  private hasHalted = false

  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
    private readonly keep: Keep = 'input',
  ) {
    this.recorder = new Recorder(game, { source: sourceOf(plan), keep })
    this.recorder.observe(this.findings)
    this.recorder.run.seed = plan.seed ?? game.manifest.rootSeed
    this.session = new Session(this.recorder)
  }

  /** Plays it, pausing after each step and at each shot. */
  *beats(): Beats {
    const { plan, game } = this
    try {
      if (plan.kind === 'replay') yield* this.replay(plan)
      else if (plan.kind === 'playtest') yield* this.playtest(plan.id)
      else {
        const tour = plan.kind === 'tour' ? this.read(plan.file, plan.text) : undefined
        if (tour && plan.kind === 'tour' && plan.mistakes?.length)
          return this.refuse(tour, plan.mistakes)
        const bot = plan.kind === 'bot' ? plan.bot : undefined
        yield* this.drive({ tour, bot, ticks: plan.ticks, site: `${game.manifest.id}#` })
      }
    } catch (error) {
      this.fail(error)
    }
  }

  finish(): Played {
    const { run, started } = this.recorder
    const sim = started ? this.recorder.sim : undefined
    const stateHash = this.lastHash()
    return {
      run,
      ticks: sim?.tick ?? 0,
      stateHash,
      worldDigest: stateHash && (sim?.worldDigest() ?? null),
      outcome: sim?.outcome ?? null,
      vars: sim?.vars() ?? {},
      metrics: this.metrics,
      problems: this.findings.problems,
      openAt: this.replayer?.partedAt ?? run.steps,
    }
  }

  /** A step that halted left the state part way, where it is no use to hash it. */
  private lastHash(): string | null {
    const { recorder } = this
    if (this.hasHalted || !recorder.started) return null
    try {
      return (this.keep === 'hashes' && recorder.seal().last?.hash) || recorder.sim.hash()
    } catch (error) {
      this.fail(error)
      return null
    }
  }

  private *replay({ run, file, ticks, leftOut = [] }: Plan & { kind: 'replay' }): Beats {
    const site = fileSite({ file, line: 1, column: 1 })
    for (const why of leftOut) {
      const message = `Staging that does not fit this game was left out. ${why}`
      this.findings.add({ severity: 'warning', code: 'replay.dropped', message, site })
    }
    if (ticks === undefined && run.steps > LIMITS.runTicks) throw tooLong(LIMITS.runTicks, site)
    this.replayer = new Replayer(run, this.recorder, site, (problem) => this.findings.add(problem))
    yield* this.replayer.play(ticks)
  }

  private *playtest(id: string): Beats {
    const test = this.game.find(playtest, id)
    if (!test) throw this.unknown('Playtest', id)
    const site = `${id}#`
    const ticks = this.plan.ticks ?? test.ticks
    const tour = test.tour === undefined ? undefined : this.read(test.tour)
    if (this.plan.ticks === undefined && (ticks ?? 0) > LIMITS.runTicks) {
      throw tooLong(LIMITS.runTicks, `${site}ticks`)
    }
    try {
      yield* this.drive({ tour, bot: test.bot, ticks, site, test })
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      this.fail(error)
    }
    if (this.recorder.started) this.judge(test)
  }

  /** A run that has failed already is still measured, for charts, and blamed for nothing more. */
  private judge(test: Playtest): void {
    const { sim } = this.recorder
    const { metrics, problems } = measure(test, sim)
    this.metrics = metrics
    if (hasErrors(this.findings.problems)) return
    for (const problem of [...failedAssertions(test, sim), ...problems]) this.findings.add(problem)
  }

  private *drive(what: {
    tour: Tour | undefined
    bot: string | undefined
    ticks: number | undefined
    site: Site
    test?: Playtest
  }): Beats {
    const { tour, bot, ticks, site, test } = what
    if (tour && tour.script.problems.length > 0) return this.refuse(tour, tour.script.problems)
    if (bot !== undefined && !this.game.names.has('bot', bot)) throw this.unknown('bot', bot)
    const seed = this.plan.seed ?? test?.seed ?? tour?.script.seed ?? this.game.manifest.rootSeed
    const setup = (test?.setup ?? []).map((action, i) => ({ action, site: `${site}setup/${i}` }))
    const driver = new Driver(this.session, seed, { site, ticks, setup })
    this.driver = driver
    if (tour) return yield* new TourPlayer(tour, driver).play()

    driver.boot('game')
    const { sim } = this.session
    const intents = bot === undefined ? undefined : sim.handlers.get('bots', bot)(driver)
    if (!intents && ticks === undefined) return
    while (!driver.isSpent && !this.session.sim.outcome) {
      const next = intents?.next()
      if (next?.done) return
      driver.advance(next?.value ?? IDLE)
      yield 'step'
    }
  }

  private read(file: string, given?: string): Tour {
    const text = given ?? own(this.game.bundle.tours, file)
    if (text === undefined) throw this.unknown('tour', file)
    return { file, text, script: readScript(text, this.game.vocabulary) }
  }

  private refuse({ file, text }: Tour, mistakes: readonly TourProblem[]): void {
    const positionOf = positionsIn(text)
    for (const problem of mistakes) {
      this.findings.add(errorAt(fileSite({ file, ...positionOf(problem.start) }), problem))
    }
  }

  private unknown(space: string, name: string): Failure {
    const hint = didYouMean(name, this.game.names.in(space).keys())
    return new Failure('run.unknown', `There is no ${space} "${name}".`, hint)
  }

  private fail(error: unknown): void {
    const { recorder, driver, game } = this
    const when = recorder.started ? `At tick ${recorder.sim.tick}: ` : ''
    const here = driver?.site ?? `${game.manifest.id}#`
    this.hasHalted = !(error instanceof Failure)
    if (error instanceof Halt) return this.findings.add(errorAt(error.site, error))
    const complaint = error instanceof Failure ? error : faultOf(error, recorder.run.seed)
    this.findings.add({ ...errorAt(here, complaint), message: when + complaint.message })
  }
}

const errorAt = (site: Site, { code, message, hint }: Complaint): Problem => ({
  severity: 'error',
  code,
  message,
  hint,
  site,
})

/** A broken invariant ends one run like any failure, so that it has a seed, a tick and a replay. */
const faultOf = (error: unknown, seed: number): Complaint => ({
  code: 'run.fault',
  message: `The run on seed ${seed} broke down. ${error instanceof Error ? error.message : ''}`,
  hint: 'If `gamewright check` finds nothing wrong, please report this with its replay.',
})

/** Plays a plan to its end, skipping its shots. */
export function play(game: Game, plan: Plan, keep?: Keep): Played {
  const playthrough = new Playthrough(game, plan, keep)
  playOut(playthrough)
  return playthrough.finish()
}

export function playOut(playthrough: Playthrough): void {
  const beats = playthrough.beats()
  while (!beats.next().done);
}
