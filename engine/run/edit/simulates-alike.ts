import { canonicalJson, own } from '../../base/json'
import { playtest } from '../../kit/documents/playtest'
import { screen } from '../../kit/documents/screen'
import type { Game } from '../../sim/game'
import type { Plan } from '../plan'

/** All of a game that can change how a plan goes. */
function behaviourOf(game: Game, plan: Plan | undefined): unknown {
  const { documents, sequences, manifest, tours } = game.bundle
  const test = plan?.kind === 'playtest' ? game.find(playtest, plan.id) : undefined
  const tour = plan?.kind === 'tour' ? plan.file : test?.tour
  const matters = (kind: string) => {
    // Recorded input is past the screens already, but a tour works them again.
    if (kind === screen.kind) return tour !== undefined
    return kind !== playtest.kind && !game.vocabulary.documents.get(kind)?.scope?.looksOnly
  }
  const text = tour === undefined ? undefined : own(tours, tour)
  return [documents.filter(({ kind }) => matters(kind)), sequences, manifest.kits, test, text]
}

/** Whether an edit changed only look, sound and the like, so that a run under it is the same run. */
export const simulatesAlike = (before: Game, after: Game, plan?: Plan): boolean =>
  canonicalJson(behaviourOf(before, plan)) === canonicalJson(behaviourOf(after, plan))
