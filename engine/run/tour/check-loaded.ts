import { checkExpr } from '../../expr/check'
import { Environments } from '../../kit/environments'
import type { Game } from '../../sim/game'
import { examineTour } from './check'
import type { TourProblem } from './syntax'

/**
 * A tour's mistakes, for a page that has a game and no compiler. The fields of a `do` are left for
 * playing to find, since it takes the schemas to check them.
 */
export function mistakesInTour(text: string, { names }: Game): TourProblem[] {
  const looking = { ...new Environments(names).outermost, looksOnly: true }
  return examineTour(text, {
    names,
    checkExpr: (src, expected) => checkExpr(src, looking, expected, names).problems,
    checkAction: () => [],
  }).problems
}
