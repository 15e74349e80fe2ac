import { compare } from '../base/order'
import { PHASES, type SystemDeclaration } from './define-kit'

type Systems = ReadonlyMap<string, SystemDeclaration>

/** The ids of systems as they run: by phase, then by their declared edges, then by id. */
export function systemOrder(systems: Systems): string[] {
  const phaseOf = (id: string) => PHASES.findIndex((phase) => phase === systems.get(id)?.phase)
  const ids = [...systems.keys()].sort((a, b) => phaseOf(a) - phaseOf(b) || compare(a, b))
  const ordered = new Set<string>()
  const add = (id: string, waiting: readonly string[]) => {
    if (ordered.has(id)) return
    if (waiting.includes(id)) {
      const cycle = [...waiting.slice(waiting.indexOf(id)), id]
      throw new Error(`These systems each wait for the next: ${cycle.join(', ')}.`)
    }
    for (const earlier of ids.filter((other) => follows(systems, id, other))) {
      if (phaseOf(earlier) > phaseOf(id)) {
        throw new Error(`The system ${id} follows ${earlier}, which runs in a later phase.`)
      }
      add(earlier, [...waiting, id])
    }
    ordered.add(id)
  }
  for (const id of ids) add(id, [])
  return [...ordered]
}

function follows(systems: Systems, id: string, other: string): boolean {
  const { after = [], consumes = [] } = systems.get(id) ?? {}
  const { provides = [] } = systems.get(other) ?? {}
  return id !== other && (after.includes(other) || consumes.some((what) => provides.includes(what)))
}
