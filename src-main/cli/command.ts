import type { Command } from 'commander'
import type { Diagnostic } from '#engine/base/diagnostic'
import type { EngineResult } from '#engine/run/result'
import type { Terminal } from './terminal'

interface Invocation<Options> {
  /** The positional arguments, in the order declared, with their defaults filled in. */
  readonly args: readonly string[]
  readonly options: Options
  readonly terminal: Terminal
}

/**
 * A file in `commands/` exports one of these as its default. Every such file loads at start-up, so
 * `run` imports whatever is heavy.
 */
export interface CliCommand<Options = never> {
  readonly name: string
  readonly summary: string
  /** Adds its arguments and options. Every command has `--json` and `--result` already. */
  declare?(command: Command): unknown
  /**
   * Gives the fields of the engine result, which is `ok` unless a diagnostic is an error. It may
   * throw a Failure or a Refusal (status 1) or a UsageError (status 2).
   */
  run(invocation: Invocation<Options>): Promise<Partial<EngineResult>>
}

export const defineCommand = <Options>(command: CliCommand<Options>): CliCommand<Options> => command

/** The command was asked for in a way that makes no sense. */
export class UsageError extends Error {}

/** The command cannot go on, for these reasons. */
export class Refusal extends Error {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super('The command was refused.')
  }
}
