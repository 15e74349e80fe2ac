import type { Random } from '#engine/base/random'
import type { Scope } from '#engine/expr/value'
import type { LinkedDocument } from '#engine/kit/define-document'
import { answersDue } from '#engine/session/answers'
import { screensOf } from '#engine/session/screens'
import type { Command } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'
import type { bot } from '../bot'

type Wish = LinkedDocument<typeof bot>['choose'][number]

/** What a bot taps now, if anything: its first wish that can be met, or else any answer that is due. */
export function choose(
  sim: Sim,
  wishes: readonly Wish[],
  around: Scope,
  random: Random,
): Command | undefined {
  const anyOf = (commands: readonly Command[]) =>
    commands.length > 0 ? commands[random.below(commands.length)] : undefined
  for (const wish of wishes) {
    const best = anyOf(preferred(sim, wish, around))
    if (best) return best
  }
  return anyOf(answersDue(sim))
}

function preferred(sim: Sim, { screen, widget, where, prefer }: Wish, around: Scope): Command[] {
  const rated = screensOf(sim)
    .offered(screen)
    .filter(({ choice }) => choice.key === widget || choice.key.startsWith(`${widget}/`))
    .flatMap(({ choice, command }) => {
      const { row, it, index } = choice.scope
      const scope = Object.assign(around.copy(), { row: { id: '', ...row }, it, index })
      return where.readOr(scope, false) ? [{ command, worth: prefer.readOr(scope, 0) }] : []
    })
  const most = rated.reduce((greatest, { worth }) => Math.max(greatest, worth), -Infinity)
  return rated.filter(({ worth }) => worth === most).map(({ command }) => command)
}
