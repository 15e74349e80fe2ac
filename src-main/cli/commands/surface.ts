import { defineCommand, UsageError } from '../command'
import { seedOption, wholeNumber } from '../option-values'
import { withPackOrBundle } from '../pack-argument'
import type { SurfaceOptions } from '../write-surface'

export default defineCommand<SurfaceOptions>({
  name: 'surface',
  summary: "write one tick as Eve's documents, for another renderer",
  declare: (command) =>
    withPackOrBundle(command)
      .addOption(seedOption())
      .requiredOption('--ticks <count>', 'how long to idle first', wholeNumber(0))
      .requiredOption('--out <dir>', 'a folder for the documents')
      .option('--commands <file>', 'invocations to dispatch in the last tick'),
  async run({ args: [pack], options, terminal }) {
    if (options.commands !== undefined && options.ticks === 0) {
      throw new UsageError('Commands are dispatched in the last tick, so give --ticks 1 or more.')
    }
    const { openGame } = await import('../open-game')
    const { writeSurface } = await import('../write-surface')
    return writeSurface(await openGame(pack, options, terminal), options, terminal)
  },
})
