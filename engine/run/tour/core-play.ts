import type { Site } from '../../base/diagnostic'
import { Failure } from '../../base/failure'
import { required } from '../../base/invariant'
import { cos, hypot, radians, sin } from '../../base/maths'
import type { Session, SessionIntent } from '../../session/session'
import type { Ground } from '../../sim/input-frame'
import type { Driver } from '../driver'
import { readCommand, readJson } from './arguments'
import type { CoreVerb } from './core-verbs'
import { subjectsIn, type Matched } from './forms'
import { pointerAt, subjectCalled, type Hands } from './hands'
import type { Taking } from './heard'
import { Shot } from './shot'
import type { Word } from './syntax'
import { keyToTap } from './tap'
import { situationOf, type Watches } from './watches'

/** The state at the last `save`. */
export interface Saved {
  readonly hash: string
  readonly vars: Readonly<Record<string, unknown>>
}

/** What a core verb works with. */
export interface Touring {
  readonly session: Session
  readonly driver: Driver
  readonly hands: Hands
  readonly watches: Watches
  saved: Saved | undefined
  siteOf(word: Word): Site
}

type Moves = Generator<SessionIntent | Shot, void, void>
type Handler = (command: Matched, tour: Touring) => Moves | void

const IDLE: SessionIntent = {}

const word = ({ given }: Matched, name: string) =>
  required(given.get(name), `word for ${name}`).word
const text = ({ given }: Matched, name: string) => given.get(name)?.word.text
const number = (command: Matched, name: string) => Number(text(command, name))

const spotIn = (command: Matched) =>
  command.given.has('x') ? pointerAt(number(command, 'x'), number(command, 'z')) : undefined

function directionIn(command: Matched): Ground | undefined {
  if (command.given.has('deg')) {
    const angle = radians(number(command, 'deg') % 360)
    return [cos(angle), sin(angle)]
  }
  if (!command.given.has('east')) return undefined
  const [east, south] = [number(command, 'east'), number(command, 'south')]
  const length = hypot(east, south)
  // What rounding leaves a hair too long stays as it is, so that recorded input plays exactly.
  return length > 1 + 1e-9 ? [east / length, south / length] : [east, south]
}

export const cutShort = (session: Session, what: string): Failure =>
  new Failure('tour.game_over', `${what} was cut short. ${situationOf(session)}`)

function* wait(command: Matched, { session, driver }: Touring): Moves {
  const ticks = session.sim.game.ticks(number(command, 'secs'))
  driver.makeRoomFor(ticks)
  for (let left = ticks; left > 0; left--) {
    if (session.sim.outcome) throw cutShort(session, `This \`${command.statement.verb.text}\``)
    yield IDLE
  }
}

function* waitFor(command: Matched, tour: Touring, taking: Taking): Moves {
  const { session } = tour
  const condition = word(command, 'condition')
  const watch = tour.watches.of(condition, tour.siteOf(condition), taking)
  for (let left = session.sim.game.ticks(number(command, 'secs')); !watch.met(); left--) {
    if (left > 0 && !session.sim.outcome) yield IDLE
    else if (taking === 'peek') return
    else if (left > 0) throw cutShort(session, `The wait for ${watch.text}`)
    else {
      const late = `${watch.text} did not come within ${text(command, 'secs')} s.`
      throw new Failure('tour.timeout', `${late} ${watch.instead()}`.trimEnd())
    }
  }
}

function assert(command: Matched, tour: Touring): void {
  if (command.form === 'same-state') {
    const { saved, session } = tour
    if (session.sim.hash() === saved?.hash) return
    const changed = Object.entries(session.sim.vars()).find(
      ([name, now]) => now !== saved?.vars[name],
    )
    const hint =
      changed && `var.${changed[0]} differs. A load does not roll back a variable that is kept.`
    throw new Failure('tour.assert', 'The state is not the one that was last saved.', hint)
  }
  const holds = word(command, 'holds')
  const watch = tour.watches.of(holds, tour.siteOf(holds), 'peek')
  if (watch.met()) return
  throw new Failure('tour.assert', `${watch.text} does not hold. ${watch.instead()}`.trimEnd())
}

function* click(command: Matched, { session, hands }: Touring): Moves {
  const what = text(command, 'what')
  const subject = what === undefined ? undefined : subjectCalled(session.sim, what)
  const target = subject?.id ?? hands.following
  if (subject) hands.pointAt(spotIn(command) ?? pointerAt(subject.pos.x, subject.pos.z))
  if (!hands.point) {
    const hint = 'Name what to click, or put `point at …` above.'
    throw new Failure('tour.no_pointer', 'The pointer is not on anything.', hint)
  }
  yield { clicked: true, target }
}

function* shot(command: Matched, { session }: Touring): Moves {
  const listed = command.given.get('subjects')?.word
  const names = listed ? subjectsIn(listed).map((subject) => subject.text) : []
  const taken = new Shot(word(command, 'name').text, names)
  session.recorder.mark({ type: 'shot', name: taken.name })
  // Only a page can tell what is in sight, but what is not there at all fails anywhere.
  for (const name of names) subjectCalled(session.sim, name)
  yield taken
  if (taken.faults.length > 0) {
    throw new Failure('tour.shot', `In the shot "${taken.name}", ${taken.faults.join(' ')}`)
  }
}

/** What each core verb does. `repeat` is the tour player's own. */
export const corePlay: Readonly<Record<Exclude<CoreVerb, 'repeat'>, Handler>> = {
  // The seed is read before the tour begins.
  seed() {},
  boot: ({ form }, { driver }) => driver.boot(form === 'title' ? 'title' : 'game'),
  quit: (_, { driver }) => driver.boot('title'),

  *press(command) {
    const actions = [word(command, 'action').text]
    yield { down: actions, taps: actions }
  },
  *hold(command, tour) {
    const action = word(command, 'action').text
    tour.hands.hold(action)
    if (!command.given.has('secs')) return
    yield* wait(command, tour)
    tour.hands.release(action)
  },
  release: (command, { hands }) => hands.release(text(command, 'action')),
  steer(command, { hands }) {
    hands.move = directionIn(command)
  },
  aim(command, { hands }) {
    hands.aim = directionIn(command)
  },
  point(command, { session, hands }) {
    const what = text(command, 'what')
    if (what === undefined) return hands.pointAt(spotIn(command))
    const { id, pos } = subjectCalled(session.sim, what)
    hands.pointAt(pointerAt(pos.x, pos.z), id)
  },
  click,
  *tap(command, { session }) {
    const nth = command.given.has('nth') ? number(command, 'nth') : undefined
    yield { choose: keyToTap(session, word(command, 'widget').text, nth ?? text(command, 'row')) }
  },
  send(command, { session, hands }) {
    const read = readCommand(word(command, 'command'), session.sim.game.vocabulary)
    if ('problem' in read) throw new Failure(read.problem.code, read.problem.message)
    hands.commands = [...hands.commands, read.command]
  },

  wait,
  await: (command, tour) => waitFor(command, tour, 'await'),
  until: (command, tour) => waitFor(command, tour, 'peek'),
  assert,

  do(command, { driver }) {
    const json = readJson(word(command, 'staged'))
    if (typeof json?.action !== 'string') throw new Failure('tour.syntax', 'This is no action.')
    driver.stage({ ...json, action: json.action })
  },
  shot,
  screen: (command, { session }) => session.holdScreen(text(command, 'screen')),
  save(command, tour) {
    tour.session.save(word(command, 'slot').text)
    tour.saved = { hash: tour.session.sim.hash(), vars: tour.session.sim.vars() }
  },
  load(command, { session }) {
    session.load(word(command, 'slot').text)
  },
}
