import { checkLooseTour } from '../../pack/check/tours'
import type { Game } from '../../sim/game'
import type { Plan } from '../plan'

/**
 * The simulation takes only checked content. A run's staging was checked against the game that it
 * was recorded under, if at all, so this leaves out what does not fit this one, and says why.
 */
export function vetted(plan: Plan, { bundle, vocabulary }: Game): Plan {
  if (plan.kind !== 'replay') return plan
  const staged = plan.run.marks.filter((mark) => mark.type === 'stage')
  if (staged.length === 0) return plan
  const tour = staged.map(({ action }) => `do ${JSON.stringify(action)}`).join('\n')
  const errors = checkLooseTour(bundle, vocabulary.kits, '', tour).filter(
    ({ severity }) => severity === 'error',
  )
  const unfit = new Map<unknown, string>(
    errors.map(({ line, message }) => [staged[line - 1], message]),
  )
  const marks = plan.run.marks.filter((mark) => !unfit.has(mark))
  return { ...plan, run: { ...plan.run, marks }, leftOut: [...new Set(unfit.values())] }
}
