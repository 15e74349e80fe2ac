import { cos, sin, TAU } from '#engine/base/maths'
import type { Random } from '#engine/base/random'
import { screen } from '#engine/kit/documents/screen'
import { answersDue } from '#engine/session/answers'
import type { Command, Ground } from '#engine/sim/input-frame'
import type { Pilot, Play } from '#engine/sim/pilot'
import type { Sim } from '#engine/sim/sim'

const LONGEST_WHIM_SEC = 1.5
const WALK_CHANCE = 0.8
const HOLD_CHANCE = 0.15
const COMMAND_CHANCE = 0.2

/** The input actions that reach the game. One that opens a screen would only stop it. */
function gameActions({ game }: Sim): string[] {
  const openers = new Set(['pause', ...game.all(screen).map(({ opensWith }) => opensWith)])
  return [...game.names.in('input').keys()].filter((action) => !openers.has(action))
}

function anyCommand(sim: Sim, random: Random): Command[] {
  const due = answersDue(sim)
  if (due.length > 0) return due.splice(random.below(due.length), 1)
  const rows = [...sim.game.vocabulary.lists.keys()].flatMap((list) => sim.rows(list))
  const command = rows.length > 0 ? rows[random.below(rows.length)]?.command : undefined
  return command ? [command] : []
}

function anyDirection(random: Random): Ground {
  const angle = random.between(0, TAU)
  return [cos(angle), sin(angle)]
}

export const coreBots = (sim: Sim) => ({
  *idle(): Play {
    for (;;) yield {}
  },

  *random({ random }: Pilot): Play {
    const actions = gameActions(sim)
    for (;;) {
      const move: Ground = random.float() < WALK_CHANCE ? anyDirection(random) : [0, 0]
      const whim = { move, down: actions.filter(() => random.float() < HOLD_CHANCE) }
      const commands = random.float() < COMMAND_CHANCE ? anyCommand(sim, random) : []
      yield { ...whim, commands }
      for (let left = random.below(sim.game.ticks(LONGEST_WHIM_SEC)); left > 0; left--) yield whim
    }
  },
})
