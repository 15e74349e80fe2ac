import { Option } from 'commander'
import { hasErrors } from '#engine/base/diagnostic'
import { defineCommand } from '../command'
import { withPackOrBundle, type BundleOption } from '../pack-argument'

const PASSED = {
  L0: 'L0 passed: shapes, references and types.',
  L1: 'L0 and L1 passed: shapes, references, types and meaning.',
  L2: 'L0 to L2 passed: every playtest also replays and reloads to the same state.',
}

interface Options extends BundleOption {
  readonly level: keyof typeof PASSED
}

export default defineCommand<Options>({
  name: 'verify',
  summary: 'check a pack, its meaning and its playtests',
  declare: (command) =>
    withPackOrBundle(command).addOption(
      new Option('--level <level>', 'how far to go').choices(Object.keys(PASSED)).default('L2'),
    ),
  async run({ args: [pack], options, terminal }) {
    const { level } = options
    const { openGame } = await import('../open-game')
    const opened = await openGame(pack, options, terminal, level === 'L0' ? 'L0' : 'L1')
    const plays = level === 'L2' && !hasErrors(opened.warnings)
    const played = plays
      ? await (await import('../playtests')).verifyPlaytests(opened, terminal)
      : undefined
    const diagnostics = [...opened.warnings, ...(played?.diagnostics ?? [])]
    if (!opened.dir) terminal.say('Meaning is checked in a pack, so for a bundle L1 was left out.')
    else if (diagnostics.length === 0) terminal.say(PASSED[level])
    return { ...played, bundle: opened.bundle.hash, diagnostics }
  },
})
