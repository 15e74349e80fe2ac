import { Option } from 'commander'
import type { Opening } from '#engine/session/opening'
import type { Size } from '../../services/shots/photograph'
import { sizeOption, withBootOptions } from '../boot-options'
import { defineCommand, UsageError } from '../command'
import { withPackOrBundle, type BundleOption } from '../pack-argument'

interface Options extends BundleOption, Opening {
  readonly out?: string
  readonly text?: boolean
  readonly size: Size
  readonly with?: string
}

export default defineCommand<Options>({
  name: 'shot',
  summary: 'take one picture of a fresh game',
  declare: (command) =>
    withBootOptions(withPackOrBundle(command))
      .option('--out <file>', 'the PNG file to write or, with --text, the text file')
      .addOption(new Option('--text', 'draw it in characters, with no browser').conflicts('size'))
      .addOption(sizeOption())
      .option('--with <subjects>', 'fail unless these, with commas between, are to be seen'),
  async run({ args, options, terminal }) {
    const { seed, level, at, hour, screen, size, out } = options
    if (options.with !== undefined && !/^[\w.:/, -]+$/.test(options.with)) {
      throw new UsageError('--with takes subjects and commas, as in player,prop:driftwood.')
    }
    const { openGame } = await import('../open-game')
    if (options.text) {
      const { shootText } = await import('../text-shot')
      const subjects = options.with?.split(/[ ,]+/).filter(Boolean) ?? []
      const opened = await openGame(args[0], options, terminal)
      return shootText(opened, { seed, level, at, hour, screen, out, subjects }, terminal)
    }
    if (out === undefined) throw new UsageError('Name a PNG file with --out, or ask for --text.')
    const { shoot } = await import('../shoot')
    const opened = await openGame(args[0], options, terminal)
    const text = options.with === undefined ? 'shot view' : `shot view with ${options.with}`
    const tour = { file: '', text, seed, level, at, hour, screen }
    return shoot(opened, tour, size, () => out, terminal)
  },
})
