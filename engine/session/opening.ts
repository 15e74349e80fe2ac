import { Failure } from '../base/failure'
import { didYouMean } from '../base/nearest'
import { Random } from '../base/random'
import type { Sim } from '../sim/sim'
import type { Session } from './session'

/** How a game is set up for a look at it, in place of the start that its documents give. */
export interface Opening {
  readonly seed?: number | undefined
  /** A scene, with or without the prefix of its id. */
  readonly level?: string | undefined
  /** A place, or any subject of a tour, for the player to stand at. */
  readonly at?: string | undefined
  readonly hour?: number | undefined
  /** A Screen to hold in view. */
  readonly screen?: string | undefined
}

const refusal = (message: string, hint?: string) => new Failure('session.opening', message, hint)

function subjectCalled(sim: Sim, name: string): string {
  const subject = [name, `place:${name}`].find((spelling) => sim.subject(spelling))
  if (subject !== undefined) return subject
  const places = sim.game.names.in('place').keys()
  throw refusal(`There is nothing called "${name}" to stand at.`, didYouMean(name, places))
}

/** Plays a kit's tour verb that only stages, and so takes no step. */
function stageBy({ sim, recorder }: Session, verb: string, args: object, lack: string): void {
  const play = sim.handlers.find('tourVerbs', verb)
  if (!play) throw refusal(`This game has no ${lack}.`)
  const random = Random.named(sim.seed, 'opening')
  play({ ...args }, { random, receipts: [], stage: (action) => recorder.stage(action) }).next()
}

/** Stages an opening in a game that has just booted. */
export function stageOpening(session: Session, { level, at, hour, screen }: Opening): void {
  const { sim } = session
  if (level !== undefined && level !== sim.scene.value) {
    const scenes = [...sim.game.names.in('scene').keys()]
    const scene = [level, ...scenes.filter((id) => id.endsWith(`.${level}`))].find((id) =>
      scenes.includes(id),
    )
    if (!scene) throw refusal(`There is no scene "${level}".`, didYouMean(level, scenes))
    stageBy(session, 'scene', { scene }, 'way to move the player')
  }
  if (at !== undefined)
    stageBy(session, 'at', { what: subjectCalled(sim, at) }, 'world to stand in')
  if (hour !== undefined) stageBy(session, 'hour', { hour }, 'clock to set')
  if (screen !== undefined) session.holdScreen(screen)
}

/** An opening as the query of a page's address, and back. */
export function queryOf(opening: Opening & { tour?: string | undefined }): string {
  const { seed, level, at, hour, screen, tour } = opening
  const given = Object.entries({ qa: 1, seed, level, at, hour, screen, tour })
  return given
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join('&')
}

export function openingIn(query: { get(name: string): string | null }): Opening {
  const text = (name: string) => query.get(name) ?? undefined
  const number = (name: string) => {
    const value = text(name)
    if (value === undefined) return undefined
    if (/^\d+(\.\d+)?$/.test(value)) return Number(value)
    throw refusal(`The address gives "${value}" for ${name}, which must be a number.`)
  }
  const [level, at, screen] = ['level', 'at', 'screen'].map(text)
  return { seed: number('seed'), hour: number('hour'), level, at, screen }
}
