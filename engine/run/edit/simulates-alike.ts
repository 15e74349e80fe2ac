import { canonicalJson, own } from '../../base/json'
import type { DocumentOf } from '../../kit/define-document'
import { playtest } from '../../kit/documents/playtest'
import { screen } from '../../kit/documents/screen'
import type { AnyDocument } from '../../kit/names'
import type { Game } from '../../sim/game'
import type { Plan } from '../plan'

const judgesCommands = ({ widgets, openWhile, onBack }: DocumentOf<typeof screen>) =>
  (openWhile ?? onBack) !== undefined || widgets.some(({ widget }) => 'do' in widget)

/** All of a game that can change how a plan goes. */
function behaviourOf(game: Game, plan: Plan | undefined): unknown {
  const { documents, sequences, manifest, tours } = game.bundle
  const test = plan?.kind === 'playtest' ? game.find(playtest, plan.id) : undefined
  const tour = plan?.kind === 'tour' ? plan.file : test?.tour
  const isPlayedAgain = tour !== undefined || plan?.kind === 'bot' || test?.bot !== undefined
  const matters = ({ kind, id }: AnyDocument) => {
    // A tour or a bot works the screens again. Recorded input meets only what judges its commands.
    if (kind === screen.kind) return isPlayedAgain || judgesCommands(game.get(screen, id))
    return kind !== playtest.kind && !game.vocabulary.documents.get(kind)?.scope?.looksOnly
  }
  const text = tour === undefined ? undefined : own(tours, tour)
  return [documents.filter(matters), sequences, manifest.kits, test, text]
}

/** Whether an edit changed only look, sound and the like, so that a run under it is the same run. */
export const simulatesAlike = (before: Game, after: Game, plan?: Plan): boolean =>
  canonicalJson(behaviourOf(before, plan)) === canonicalJson(behaviourOf(after, plan))
