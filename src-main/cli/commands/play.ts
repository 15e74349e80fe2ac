import { withBootOptions } from '../boot-options'
import { defineCommand } from '../command'
import { type BundleOption, withPackOrBundle } from '../pack-argument'
import type { PlayOptions } from '../play-game'
import { portOption } from '../port-option'

export default defineCommand<BundleOption & PlayOptions>({
  name: 'play',
  summary: 'serve the game for a browser, as it would be exported',
  declare: (command) =>
    withBootOptions(withPackOrBundle(command))
      .option('--tour <file>', 'a tour to watch, at the speed of play')
      .addOption(portOption()),
  async run({ args, options, terminal }) {
    const [{ openGame }, { playGame }] = await Promise.all([
      import('../open-game'),
      import('../play-game'),
    ])
    const opened = await openGame(args[0], options, terminal)
    await playGame(opened, options, terminal)
    return { bundle: opened.bundle.hash, diagnostics: opened.warnings }
  },
})
