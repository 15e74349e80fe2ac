import { Failure } from '../base/failure'
import { didYouMean } from '../base/nearest'
import type { Sim } from '../sim/sim'
import type { Session } from './session'

/** How a game is set up for a look at it, in place of the start that its documents give. */
export interface Opening {
  readonly seed?: number | undefined
  /** A scene. */
  readonly level?: string | undefined
  /** A place, or any subject of a tour, for the player to stand at. */
  readonly at?: string | undefined
  readonly hour?: number | undefined
  /** A Screen to hold in view. */
  readonly screen?: string | undefined
}

const refusal = (message: string, hint?: string) => new Failure('session.opening', message, hint)

function spotCalled(sim: Sim, name: string) {
  const subject = sim.subject(name) ?? sim.subject(`place:${name}`)
  if (subject) return subject.pos
  const places = sim.game.names.in('place').keys()
  throw refusal(`There is nothing called "${name}" to stand at.`, didYouMean(name, places))
}

/** Stages an opening in a game that has just booted. */
export function stageOpening(session: Session, { level, at, hour, screen }: Opening): void {
  const { sim, recorder } = session
  const stage = (action: string, fields: object, lack: string) => {
    if (!sim.game.vocabulary.actions.has(action)) throw refusal(`This game has no ${lack}.`)
    recorder.stage({ action, ...fields })
  }
  if (level !== undefined && level !== sim.scene.value) {
    throw refusal(`There is no scene "${level}".`, didYouMean(level, [sim.scene.value]))
  }
  if (at !== undefined) {
    const { x, y, z } = spotCalled(sim, at)
    const where = `vec(${[x, y, z].map((part) => part.toFixed(3)).join(', ')})`
    stage('teleport', { target: 'player', at: where }, 'world to stand in')
  }
  if (hour !== undefined) stage('set_hour', { hour }, 'clock to set')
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
