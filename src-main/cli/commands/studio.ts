import { defineCommand } from '../command'
import type { StudioOptions } from '../open-studio'
import { portOption } from '../port-option'

export default defineCommand<StudioOptions>({
  name: 'studio',
  summary: 'open the studio',
  declare: (command) =>
    command
      .argument('[pack]', "the game's folder (default: the current folder, if it is a game)")
      .option('--sample <name>', 'with no pack named, open your own copy of a sample')
      .option('--replay <file>', 'a replay to open on the timeline')
      .option('--browser', 'serve it for a browser, and print its address')
      .addOption(portOption()),
  async run({ args, options, terminal }) {
    const { openStudio } = await import('../open-studio')
    await openStudio(args[0], options, terminal)
    return {}
  },
})
