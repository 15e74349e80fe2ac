import { Option } from 'commander'
import { defineCommand, UsageError } from '../command'
import { seedOption, wholeNumber } from '../option-values'
import { withPackOrBundle } from '../pack-argument'
import type { SimOptions } from '../simulate'

export default defineCommand<SimOptions>({
  name: 'sim',
  summary: 'play the game headless, as fast as it will go',
  declare: (command) =>
    withPackOrBundle(command)
      .addOption(seedOption().conflicts('replay'))
      .option('--ticks <count>', 'how long to idle or, with other input, the limit', wholeNumber(0))
      .addOption(
        new Option('--tour <file>', 'play a tour, less its shots').conflicts(['bot', 'replay']),
      )
      .addOption(new Option('--bot <id>', 'let a bot play').conflicts('replay'))
      .option('--replay <file>', 'play a replay, and check its hashes')
      .option('--record <file>', 'write the run as a replay')
      .option('--trace <file>', 'write what happened as JSON lines'),
  async run({ args: [pack], options, terminal }) {
    const { ticks, tour, bot, replay } = options
    if ((ticks ?? tour ?? bot ?? replay) === undefined) {
      throw new UsageError('Say what to play: --ticks, --tour, --bot or --replay.')
    }
    const { openGame } = await import('../open-game')
    const { simulate } = await import('../simulate')
    return simulate(await openGame(pack, options, terminal), options, terminal)
  },
})
