import type { Command } from 'commander'

export interface BundleOption {
  readonly bundle?: string
}

/** The first argument of a command that works on a pack. */
export const withPack = (command: Command): Command =>
  command.argument('[pack]', "the game's folder", '.')

/** For a command that a baked bundle will do for as well. */
export const withPackOrBundle = (command: Command): Command =>
  withPack(command).option('--bundle <dir>', 'a baked bundle, in place of the pack')
