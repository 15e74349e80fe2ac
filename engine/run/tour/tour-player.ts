import type { Site } from '../../base/diagnostic'
import { Failure } from '../../base/failure'
import { required } from '../../base/invariant'
import { grouped, LIMITS } from '../../base/limits'
import { screensOf } from '../../session/screens'
import type { Session, SessionIntent } from '../../session/session'
import type { Driver } from '../driver'
import { fileSite } from '../file-site'
import { corePlay, cutShort, type Saved, type Touring } from './core-play'
import { isCoreVerb } from './core-verbs'
import type { Given, Matched } from './forms'
import { Hands } from './hands'
import { Heard } from './heard'
import { positionsIn } from './positions'
import type { Script } from './script'
import { Shot, type Beat } from './shot'
import type { Span, Statement } from './syntax'
import { situationOf, wantedBy, Watches } from './watches'

export interface Tour {
  readonly file: string
  readonly text: string
  readonly script: Script
}

/** Plays a tour on a Session. A command that fails throws, with the driver's site at its line. */
export class TourPlayer implements Touring {
  readonly session: Session
  readonly hands = new Hands()
  readonly watches: Watches
  saved: Saved | undefined
  private readonly heard: Heard
  private readonly positionOf
  private sinceStep = 0

  constructor(
    private readonly tour: Tour,
    readonly driver: Driver,
  ) {
    this.session = driver.session
    this.positionOf = positionsIn(tour.text)
    const { vocabulary } = this.session.recorder.game
    const wanted = [...tour.script.matched.values()]
      .flatMap(({ given }) => [...given.values()])
      .flatMap(
        ({ argument, word }) => (argument.type === 'condition' && wantedBy(word, vocabulary)) || [],
      )
    this.heard = new Heard(wanted)
    this.watches = new Watches(this.session, this.heard)
  }

  siteOf({ start }: Pick<Span, 'start'>): Site {
    return fileSite({ file: this.tour.file, ...this.positionOf(start) })
  }

  *play(): Generator<Beat, void, void> {
    const { statements } = this.tour.script
    const stopHearing = this.session.recorder.observe(this.heard)
    try {
      const first = statements.find(({ verb }) => verb.text !== 'seed')
      if (first?.verb.text !== 'boot') this.driver.boot('game')
      yield* this.block(statements)
    } finally {
      stopHearing()
    }
  }

  private *block(statements: readonly Statement[]): Generator<Beat, void, void> {
    for (const statement of statements) {
      const command = required(this.tour.script.matched.get(statement), 'form for the command')
      this.count(statement)
      if (!statement.body) yield* this.command(command)
      else {
        const times = Number(command.given.get('times')?.word.text)
        for (let pass = 0; pass < times; pass++) {
          this.count(statement)
          yield* this.block(statement.body)
        }
      }
    }
  }

  private count(statement: Statement): void {
    this.driver.site = this.siteOf(statement)
    if (++this.sinceStep <= LIMITS.tourCommandsWithoutStep) return
    throw new Failure(
      'tour.no_step',
      `The tour passed the limit of ${grouped(LIMITS.tourCommandsWithoutStep)} commands and passes without a step.`,
      'Put a `wait` in the loop, or repeat it fewer times.',
    )
  }

  private *command(command: Matched): Generator<Beat, void, void> {
    const { driver, session, hands } = this
    const { line, start, end } = command.statement
    session.recorder.mark({ type: 'line', line, text: this.tour.text.slice(start, end) })
    let hasStepped = false
    for (const move of this.movesOf(command) ?? []) {
      if (move instanceof Shot) {
        yield move
        continue
      }
      if (driver.isSpent) {
        const message = `The tour had not ended within the ${grouped(driver.steps)} ticks allowed.`
        throw new Failure('tour.out_of_ticks', message, 'Allow more ticks, or shorten the tour.')
      }
      if (!hasStepped) this.heard.forget()
      hasStepped = true
      this.sinceStep = 0
      driver.advance(hands.with(move, session.sim))
      yield 'step'
    }
  }

  private movesOf(command: Matched): Iterable<SessionIntent | Shot> | void {
    const verb = command.statement.verb.text
    return isCoreVerb(verb) && verb !== 'repeat'
      ? corePlay[verb](command, this)
      : this.ofKit(command)
  }

  /** A kit's verb acts in the game, so it would wait for ever on one that does not step. */
  private *ofKit({ statement, form, given }: Matched): Generator<SessionIntent, void, void> {
    const { session } = this
    const verb = statement.verb.text
    const args = Object.fromEntries([...given].map(([name, each]) => [name, this.valueOf(each)]))
    const { seesScreensOut } = session.sim.game.vocabulary.tourVerbs.get(verb) ?? {}
    for (const intent of session.sim.handlers.get('tourVerbs', verb)(args, this.driver)) {
      if (session.sim.outcome && form.split(' ').includes('until')) return
      if (session.sim.outcome) throw cutShort(session, `This \`${verb}\``)
      if (!isHeeded(session, intent) && !(seesScreensOut && isAsking(session))) {
        const message = `\`${verb}\` needs control of the player. ${situationOf(session)}`
        throw new Failure('tour.no_control', message, 'Leave it first, then `await control 5`.')
      }
      yield intent
    }
  }

  private valueOf({ argument, word }: Given): unknown {
    if (argument.type === 'condition') return this.watches.of(word, this.siteOf(word), 'verb')
    if (argument.type === 'bool') return word.text === 'true'
    return argument.type === 'number' ? Number(word.text) : word.text
  }
}

/** Whether it is the game, and not the player or the title, that has taken the keys. */
function isAsking({ phase, sim, openScreen }: Session): boolean {
  if (phase !== 'playing' && phase !== 'paused') return false
  if (openScreen === undefined) return sim.isInputHeld
  return openScreen === screensOf(sim).demanded().at(-1)
}

/** With no control, a command still counts, and talk or a cutscene can still be waited out. */
function isHeeded(session: Session, intent: SessionIntent): boolean {
  const { phase, hasControl, sim } = session
  // A game that waits for an answer to a screen of its own takes one. A paused one does not.
  if (intent.commands?.length) return phase === 'playing' || isAsking(session)
  const isWaiting = Object.keys(intent).length === 0
  return hasControl || (phase === 'playing' && sim.isInputHeld && isWaiting)
}
