import { playtest } from '#engine/kit/documents/playtest'
import { Playthrough } from '#engine/run/playthrough'
import type { Run } from '#engine/run/run'
import { Random } from '#engine/base/random'
import type { Game } from '#engine/sim/game'
import { Monkey } from './monkey'
import { Watchdog } from './watchdog'

/** The monkey's share of a round. */
const ROUND_STEPS = 10_000
const LONGEST_LEAD_STEPS = 20_000
const LOOKED_AT_EVERY_STEPS = 100

export interface Round {
  readonly run: Run
  readonly counts: ReadonlyMap<string, number>
  /** What broke, at the run's last step. */
  readonly fault?: string | undefined
}

/**
 * One seed's round. One of the game's Playtests may lead part of the way, to where chance would
 * seldom get, and then the monkey takes over.
 */
export function soak(game: Game, seed: number, steps = ROUND_STEPS): Round {
  const random = Random.named(seed, 'soak')
  const tests = game.all(playtest).filter(({ tour, bot }) => tour ?? bot)
  const lead = tests[random.below(tests.length + 1)]
  const playthrough = new Playthrough(
    game,
    lead ? { kind: 'playtest', id: lead.id, seed } : { kind: 'idle', ticks: 0, seed },
  )
  const { session, recorder } = playthrough
  const { counts } = new Watchdog(recorder)
  const ended = (fault?: string) => ({ run: recorder.run, counts, fault })

  // Short leads are the likelier, since most tours are short.
  let left = Math.floor(LONGEST_LEAD_STEPS * random.float() * random.float())
  const beats = playthrough.beats()
  while (left-- >= 0 && !beats.next().done);
  beats.return()
  // A Playtest may fail on a seed that it was not written for, and that is no fault.
  const broken = playthrough
    .finish()
    .problems.find(({ code }) => /^(run\.fault|limit\.)/.test(code))
  if (broken) return ended(broken.message)

  const monkey = new Monkey(session, seed)
  try {
    for (let step = 0; step < steps; step++) {
      monkey.step()
      if (step % LOOKED_AT_EVERY_STEPS > 0) continue
      session.sim.surface()
      const shown = JSON.stringify(session.view(), (_, value: unknown) =>
        typeof value === 'number' ? String(value) : value,
      )
      if (shown.includes('NaN')) throw new Error(`A screen shows NaN: ${shown}`)
    }
  } catch (error) {
    return ended(`At tick ${session.sim.tick}: ${error instanceof Error ? error.message : ''}`)
  }
  return ended()
}

export const faultReport = (pack: string, seed: number, fault: string): string =>
  `${pack}, seed ${seed}: ${fault}\n  To play it again: npm run soak -- ${pack} --seed ${seed}`
