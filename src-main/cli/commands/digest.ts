import { fieldsOf } from '#engine/run/result'
import { defineCommand } from '../command'
import { seedOption } from '../option-values'
import { withPackOrBundle, type BundleOption } from '../pack-argument'

export default defineCommand<BundleOption & { readonly seed?: number }>({
  name: 'digest',
  summary: 'generate the world, and print its digest',
  declare: (command) => withPackOrBundle(command).addOption(seedOption()),
  async run({ args: [pack], options, terminal }) {
    const { openGame } = await import('../open-game')
    const { play } = await import('#engine/run/playthrough')
    const opened = await openGame(pack, options, terminal)
    const played = play(opened.game, { kind: 'idle', ticks: 0, seed: options.seed }, 'nothing')
    const fields = fieldsOf(played, opened.locate)
    if (fields.worldDigest !== null) terminal.print(fields.worldDigest)
    else if (fields.stateHash !== null) terminal.say('This game generates no world.')
    return { ...fields, diagnostics: [...opened.warnings, ...fields.diagnostics] }
  },
})
