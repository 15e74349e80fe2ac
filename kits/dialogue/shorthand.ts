import type { JsonObject } from '#engine/base/json'
import type { Command } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'
import { boot, play } from '../rig'
import { HANDS, read } from '../use/shorthand'
import { hero, heroWith, meadow } from '../world_tiles/shorthand'

// For tests: a meadow in which Ann stands beside the player.

export const NEXT: Command = { command: 'next_line' }

export const answer = (choice: string): Command => ({ command: 'answer', choice })

export const send = (sim: Sim, ...commands: Command[]): Sim => play(sim, 1, { commands })

/** What is on show, as `SPEAKER: LINE`. */
export const shown = (sim: Sim): string =>
  [read(sim, 'game.speaker'), read(sim, 'game.line')].map(String).filter(Boolean).join(': ')

/** Using Ann does `deeds`. */
export function withAnn(
  deeds: JsonObject[],
  more: JsonObject[],
  sequences: JsonObject[] = [],
): Sim {
  const usable = { component: 'usable', hint: 'Talk', do: deeds }
  const arrive = { action: 'spawn', arch: 'arch.ann', id: 'ann', at: 'player.pos + vec(1, 0, 0)' }
  return boot(
    [
      ...meadow(),
      ...hero(HANDS),
      {
        kind: 'Archetype',
        id: 'arch.ann',
        name: 'Ann',
        components: [{ component: 'move' }, usable],
      },
      { kind: 'Stats', id: 'stats.test', vars: [{ id: 'n', default: 0 }] },
      { kind: 'RuleSet', id: 'rules.ann', rules: [{ id: 'ann', on: 'game.start', do: [arrive] }] },
      ...more,
    ],
    {
      ...heroWith('kit.cutscenes'),
      files: { 'actions.json': JSON.stringify({ version: 1, sequences }) },
    },
  )
}
