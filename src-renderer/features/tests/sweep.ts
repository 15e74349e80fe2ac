import { Failure } from '#engine/base/failure'
import { grouped } from '#engine/base/limits'
import { clamp, lerp } from '#engine/base/maths'
import { tuning } from '#engine/kit/documents/entities'
import { casesOf, readSeeds, type TestCase } from '#engine/run/test-cases'
import type { Game } from '#engine/sim/game'

/** What to vary between runs, as the toolbar has it. Either may be empty. */
export interface Sweep {
  readonly seeds: string
  readonly knob: string
}

const KNOB_VALUES = 9
/** The page keeps every result. The command line is for more. */
const MOST_RUNS = 50_000

export const knobsOf = (game: Game) => game.all(tuning).flatMap(({ knobs }) => knobs)

/** Evenly spaced over a knob's range. An end that it does not declare is half its value away. */
export function valuesOf(knob: {
  value: number
  min?: number | undefined
  max?: number | undefined
}): number[] {
  const reach = Math.abs(knob.value) / 2 || 1
  const { min = knob.value - reach, max = knob.value + reach } = knob
  const shares = Array.from({ length: KNOB_VALUES }, (_, i) => i / (KNOB_VALUES - 1))
  const isCount = [knob.value, min, max].every(Number.isInteger) && max - min >= KNOB_VALUES - 1
  const decimals = isCount ? 0 : clamp(2 - Math.floor(Math.log10(max - min || 1)), 0, 12)
  const rounded = (value: number) => clamp(Number(value.toFixed(decimals)), min, max)
  return [...new Set(shares.map((share) => rounded(lerp(min, max, share))))]
}

export const areSeeds = (text: string): boolean =>
  text.trim() === '' || readSeeds(text) !== undefined

export function casesOfSweep(game: Game, ids: readonly string[], sweep: Sweep): TestCase[] {
  if (!areSeeds(sweep.seeds)) {
    throw new Failure('run.sweep', `"${sweep.seeds}" is not a seed, or a range such as 1..100.`)
  }
  const seeds = readSeeds(sweep.seeds)
  const knob = knobsOf(game).find(({ id }) => id === sweep.knob)
  const settings = knob ? valuesOf(knob).map((value) => ({ id: knob.id, value })) : [undefined]
  const count = ids.length * settings.length * (seeds ? seeds[1] - seeds[0] + 1 : 1)
  if (count > MOST_RUNS) {
    const message = `That is ${grouped(count)} runs, and the studio takes ${grouped(MOST_RUNS)} at once.`
    throw new Failure('run.sweep', `${message} Use fewer seeds, or \`gamewright test\`.`)
  }
  // A worker keeps the last few games, so the runs of one setting go together.
  return settings.flatMap((setting) =>
    casesOf(ids, seeds).map((each) => ({ ...each, knob: setting })),
  )
}
