import { Command, CommanderError } from 'commander'
import type { Complaint, Diagnostic } from '#engine/base/diagnostic'
import { Failure, Halt, messageOf } from '#engine/base/failure'
import { sortedBy } from '#engine/base/order'
import { ENGINE_VERSION } from '#engine/base/version'
import { engineResult, type EngineResult } from '#engine/run/result'
import { Refusal, UsageError, type CliCommand } from './command'
import type { Terminal } from './terminal'

const commands = Object.values(
  import.meta.glob<CliCommand<unknown>>(['./commands/*.ts', '!**/*.test.ts'], {
    eager: true,
    import: 'default',
  }),
)

const STATUS = { ok: 0, failed: 1, usage: 2 }

/** Runs one command line, and gives its exit status. It never throws. */
export async function runCli(argv: readonly string[], terminal: Terminal): Promise<number> {
  let result: EngineResult
  let resultFile: string | undefined
  let isMisused = false
  try {
    const asked = parse(argv, terminal)
    if (!asked) return STATUS.ok
    const { command, parsed } = asked
    const options = parsed.opts<{ result?: string }>()
    resultFile = options.result
    const fields = await command.run({ args: parsed.processedArgs, options, terminal })
    result = engineResult(command.name, fields)
  } catch (thrown) {
    isMisused = thrown instanceof UsageError
    result = engineResult(argv[0] ?? '', { diagnostics: diagnosticsOf(thrown) })
  }
  if (resultFile !== undefined) result = await written(result, resultFile)
  terminal.report(result.diagnostics)
  if (!terminal.stdout.isTTY || argv.includes('--json')) terminal.print(JSON.stringify(result))
  if (isMisused) return STATUS.usage
  return result.ok ? STATUS.ok : STATUS.failed
}

export function programOf(
  chosen: (command: CliCommand<unknown>, parsed: Command) => void,
): Command {
  const program = new Command('gamewright')
    .description('Check, play, test and export a game made of JSON documents.')
    .version(ENGINE_VERSION)
    .exitOverride()
  for (const command of sortedBy(commands, ({ name }) => name)) {
    const parsed = program.command(command.name).description(command.summary)
    command.declare?.(parsed)
    parsed
      .option('--json', 'print the engine result, even to a terminal')
      .option('--result <file>', 'write the engine result to a file too')
      .action(() => chosen(command, parsed))
  }
  return program
}

/** Undefined when all that was asked for was help or the version, which is then printed. */
function parse(argv: readonly string[], terminal: Terminal) {
  let asked: { command: CliCommand<unknown>; parsed: Command } | undefined
  const program = programOf((command, parsed) => (asked = { command, parsed }))
  for (const each of [program, ...program.commands]) {
    each.configureOutput({
      writeOut: (text) => terminal.print(text.trimEnd()),
      writeErr: (text) => terminal.say(text),
      outputError: () => {},
    })
  }
  try {
    program.parse(argv, { from: 'user' })
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown
    if (thrown.exitCode === 0) return undefined
    if (thrown.code === 'commander.help') throw new UsageError('Name a command.')
    throw new UsageError(thrown.message.replace(/^error: /, '').replace('\n', ' '))
  }
  return asked
}

/** A problem that lies in no file has none. */
const unplaced = ({ code, message, hint }: Complaint): Diagnostic[] => [
  { severity: 'error', code, message, hint, file: '', line: 1, column: 1 },
]

function diagnosticsOf(thrown: unknown): readonly Diagnostic[] {
  if (thrown instanceof Refusal) return thrown.diagnostics
  if (thrown instanceof Failure || thrown instanceof Halt) return unplaced(thrown)
  const message = messageOf(thrown)
  if (thrown instanceof UsageError) {
    return unplaced({ code: 'cli.usage', message, hint: 'See "gamewright help COMMAND".' })
  }
  const hint = 'This is a fault in Gamewright, not in your game. Please report it.'
  return unplaced({ code: 'cli.fault', message, hint })
}

async function written(result: EngineResult, file: string): Promise<EngineResult> {
  try {
    const { writeOutput } = await import('./write-output')
    await writeOutput(file, `${JSON.stringify(result)}\n`)
    return result
  } catch (thrown) {
    return { ...result, ok: false, diagnostics: [...result.diagnostics, ...diagnosticsOf(thrown)] }
  }
}
