import { Failure } from '../../base/failure'
import { entryOf } from '../../base/records'
import type { Game } from '../../sim/game'
import type { Sim } from '../../sim/sim'
import type { Happening } from '../../surface/surface'
import { inputOf } from '../plan'
import { playOut, Playthrough } from '../playthrough'
import { vetted } from '../replay/vetted'
import type { Mark, Run } from '../run'

/** What a run came to under a game, in the terms that a tour has for it. */
export interface Story {
  readonly run: Run
  readonly sim: Sim
  /** The boot that it starts from: the last, unless a save from before that is loaded. */
  readonly boot: Mark & { readonly type: 'boot' }
  /** The conditions that the events of each step meet, those that are worth waiting for. */
  readonly conditions: ReadonlyMap<number, readonly string[]>
  /** The same for the events that each boot, load or staging gave. */
  readonly afterMark: ReadonlyMap<Mark, readonly string[]>
  /** The steps after which a game that is loaded later had been saved, by its state's hash. */
  readonly saves: ReadonlyMap<string, { readonly step: number; readonly after: Mark | undefined }>
  /** The steps that came after the end of the game, and so did nothing. */
  readonly isIdle: (step: number) => boolean
}

/** What happens more often than this is the weather, not the story. */
const MOST_OF_A_KIND = 40

export const noTour = (why: string): Failure =>
  new Failure('run.no_tour', `This run cannot be a tour: ${why}.`, 'Save it as a replay instead.')

/** A kit's name for an event if it has one, or else the event's own if the game declared it. */
function conditionsOf({ vocabulary }: Game, { id, fields }: Happening): string[] {
  const named = [...vocabulary.conditions].find(([, { event }]) => event === id)
  if (!named) return vocabulary.events.has(id) ? [] : [`event:${id}`]
  const [condition, { field }] = named
  if (field === undefined) return [condition]
  const name = fields[field]
  return typeof name === 'string' && /^[\w.:-]+$/.test(name) ? [`${condition}:${name}`] : []
}

export function storyOf(recorded: Run, game: Game): Story {
  const again = new Playthrough(game, vetted(inputOf(recorded), game))
  const wanted = recorded.marks.flatMap((mark) => (mark.type === 'load' ? [mark.save] : []))
  const conditions = new Map<number, string[]>()
  const afterMark = new Map<Mark, string[]>()
  const saves = new Map<string, { step: number; after: Mark | undefined }>()
  const counts = new Map<string, number>()
  const idle = new Set<number>()

  const read = (sim: Sim, step: number, after?: Mark) => {
    const met = sim.happenings().flatMap((happening) => conditionsOf(game, happening))
    for (const condition of met) counts.set(condition, (counts.get(condition) ?? 0) + 1)
    if (met.length > 0 && after) afterMark.set(after, met)
    else if (met.length > 0) conditions.set(step, met)
    if (after?.type !== 'load' && wanted.some(({ state }) => state.cells.tick === sim.tick)) {
      entryOf(saves, sim.hash(), () => ({ step, after }))
    }
  }
  again.recorder.observe({
    leaving(sim, step) {
      if (sim.outcome) idle.add(step + 1)
    },
    stepped: (sim, step) => read(sim, step),
    marked(sim, mark) {
      if (['boot', 'load', 'stage'].includes(mark.type)) read(sim, mark.step, mark)
    },
  })
  playOut(again)

  const { run } = again.recorder
  const boots = run.marks.filter((mark) => mark.type === 'boot')
  const lastAt = run.marks.findLastIndex(({ type }) => type === 'boot')
  const loadsAgain = run.marks.slice(lastAt).some(({ type }) => type === 'load')
  // A tour has one seed, so it can go back only as far as the boots that have the last one's.
  const seed = boots.at(-1)?.seed
  const boot = boots.at(loadsAgain ? boots.findLastIndex((mark) => mark.seed !== seed) + 1 : -1)
  if (!boot) throw noTour('it starts from a save')
  const isRare = (condition: string) => (counts.get(condition) ?? 0) <= MOST_OF_A_KIND
  for (const [step, met] of conditions) conditions.set(step, met.filter(isRare))
  return {
    run,
    sim: again.recorder.sim,
    boot,
    conditions,
    afterMark,
    saves,
    isIdle: (step) => idle.has(step),
  }
}
