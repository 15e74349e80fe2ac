import { InvalidArgumentError, Option, type Command } from 'commander'
import type { Size } from '../services/shots/photograph'
import { seedOption } from './option-values'

/** A parser for an option that takes a number, perhaps with a fraction, from 0 to `max`. */
export const numberUpTo =
  (max: number) =>
  (text: string): number => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`Give a number from 0 to ${max}.`)
  }

/** The options that make an Opening. */
export const withBootOptions = (command: Command): Command =>
  command
    .addOption(seedOption())
    .option('--level <scene>', 'the scene to start in')
    .option('--at <name>', 'a place, an entity or a prop:KIND for the player to stand at')
    .option('--hour <hour>', 'the time of day, such as 19.5', numberUpTo(24))
    .option('--screen <id>', 'a Screen to show over the game')

const SIDE = { min: 64, max: 4096 }

function parseSize(text: string): Size {
  const [width = 0, height = 0] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? []
  if (Math.min(width, height) >= SIDE.min && Math.max(width, height) <= SIDE.max) {
    return { width, height }
  }
  throw new InvalidArgumentError(`Give two sides from ${SIDE.min} to ${SIDE.max}, as in 1280x720.`)
}

export const sizeOption = (): Option =>
  new Option('--size <WxH>', 'the size of the picture, in pixels')
    .argParser(parseSize)
    .default({ width: 1280, height: 720 }, '1280x720')
