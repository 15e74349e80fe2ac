import { InvalidArgumentError, Option } from 'commander'
import { grouped, MOST_SEED } from '#engine/base/limits'

/** A parser for an option that takes a whole number within a range. */
export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN
    if (value >= min && value <= max) return value
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${grouped(max)}`
    throw new InvalidArgumentError(`Give a whole number from ${range}.`)
  }

export const seedOption = (): Option =>
  new Option('--seed <seed>', "the run's seed, in place of the tour's or the game's").argParser(
    wholeNumber(0, MOST_SEED),
  )
