import { showValue } from '../../expr/text'
import { quote } from '../../expr/tokens'
import { stats } from '../../kit/documents/entities'
import type { Game } from '../../sim/game'
import type { Sim } from '../../sim/sim'
import type { Kept } from '../../sim/variables'
import { play } from '../playthrough'
import { frameAt, type Mark, type Run } from '../run'
import { Gestures } from './gestures'
import { ScriptWriter } from './script-writer'
import { noTour, storyOf, type Story } from './story'

/**
 * A run as a tour of `game`: its input, an `await` for each thing that happened, and assertions of
 * how it ended. The tour has been played, and passes.
 */
export function writeTour(run: Run, game: Game): string {
  const story = storyOf(run, game)
  let why = ''
  for (const exact of [false, true]) {
    const text = tell(story, exact)
    const { problems } = play(game, { kind: 'tour', file: '', text }, 'nothing')
    const error = problems.find(({ severity }) => severity === 'error')
    if (!error) return text
    why = error.message.replace(/\.$/, '')
  }
  throw noTour(`its input does not play the same through the screens (${why})`)
}

function tell(story: Story, exact: boolean): string {
  const { run, sim, boot, conditions, afterMark, saves } = story
  const script = new ScriptWriter(sim.tickHz)
  const gestures = new Gestures(exact)
  const marks = run.marks.slice(run.marks.indexOf(boot))
  const slots = [
    ...new Set(marks.flatMap((mark) => (mark.type === 'load' ? [mark.save.hash] : []))),
  ]
  if (!slots.every((hash) => (saves.get(hash)?.step ?? -1) >= boot.step))
    throw noTour('it loads a save from another run')
  const slotOf = (hash: string) => `slot${slots.indexOf(hash) + 1}`
  const saveAfter = (step: number, after?: Mark) => {
    const isHere = (hash: string) =>
      saves.get(hash)?.step === step && saves.get(hash)?.after === after
    for (const hash of slots.filter(isHere)) script.instant(`save ${slotOf(hash)}`)
  }

  let done = 0
  for (let step = boot.step; step <= run.steps; step++) {
    if (step > boot.step && !story.isIdle(step)) {
      const { before, click } = gestures.toward(frameAt(run, step))
      for (const command of before) script.instant(command)
      script.step(conditions.get(step) ?? [], click)
      saveAfter(step)
    }
    for (let mark = marks[done]; mark?.step === step; mark = marks[++done]) {
      const command = mark === boot ? `seed ${boot.seed}` : commandOf(mark, slotOf)
      if (command !== undefined) script.instant(command, afterMark.get(mark))
      if (mark === boot) for (const line of stagingOf(boot.kept)) script.instant(line)
      saveAfter(step, mark)
    }
  }
  for (const command of endingOf(sim)) script.instant(command)
  return script.text
}

/** A tour begins with nothing kept, so it stages what the run began with. */
const stagingOf = (kept: Kept = {}): string[] =>
  Object.entries(kept).map(([id, held]) => {
    const value = typeof held === 'string' ? quote(held) : held
    return `do ${JSON.stringify({ action: 'set_var', var: id, value })}`
  })

function commandOf(mark: Mark, slotOf: (hash: string) => string): string | undefined {
  switch (mark.type) {
    case 'boot':
      return 'boot'
    case 'load':
      return `load ${slotOf(mark.save.hash)}`
    case 'stage': {
      const { action, ...fields } = mark.action
      return `do ${JSON.stringify({ action, ...fields })}`
    }
    case 'shot':
      return `shot ${mark.name}`
    default:
      return undefined
  }
}

/** What is worth asserting at the end: the outcome, variables that moved, and what the player holds. */
function endingOf(sim: Sim): string[] {
  const values = sim.vars()
  const moved = sim.game
    .all(stats)
    .flatMap(({ vars }) => vars)
    .flatMap(({ id, default: start }) => {
      const value = values[id]
      return value === undefined || value === start ? [] : [isAbout(`var.${id}`, value)]
    })
  const held = sim.entities.isAlive(sim.player) ? sim.holdings.of(sim.player) : []
  const holds = held.map(([item, count]) => isAbout(`holds(player, ${quote(item)})`, count))
  const outcome = sim.outcome ? [`await ${sim.outcome === 'win' ? 'won' : 'lost'} 1`] : []
  return [...outcome, ...[...moved, ...holds].flatMap((expr) => (expr ? [`assert ${expr}`] : []))]
}

/** Nothing for a value that no Expr on one line can spell. */
function isAbout(what: string, value: number | boolean | string): string | undefined {
  if (typeof value === 'boolean') return value ? what : `not ${what}`
  if (typeof value === 'string')
    return /^.{0,200}$/.test(value) ? `${what} == ${quote(value)}` : undefined
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return undefined
  return Number.isInteger(value)
    ? `${what} == ${value}`
    : `abs(${what} - ${showValue(value)}) < 0.01`
}
