import path from 'node:path'
import { defineCommand } from '../command'
import { withPackOrBundle, type BundleOption } from '../pack-argument'
import { writeOutput } from '../write-output'

interface Options extends BundleOption {
  readonly out?: string
}

export default defineCommand<Options>({
  name: 'sounds',
  summary: "print the game's mix sheet, and write its sounds as WAV files",
  declare: (command) =>
    withPackOrBundle(command).option('--out <dir>', 'a folder for the WAV files and the sheet'),
  async run({ args, options: { out, ...options }, terminal }) {
    const { openGame } = await import('../open-game')
    const { soundBank } = await import('../sound-bank')
    const opened = await openGame(args[0], options, terminal)
    const { sheet, wavs, diagnostics } = soundBank(opened)
    for (const line of sheet.trimEnd().split('\n')) terminal.say(line)
    const files: string[] = []
    if (out !== undefined) {
      for (const [name, data] of [...wavs, ['mix-sheet.txt', sheet] as const]) {
        files.push(await writeOutput(path.join(out, name), data))
      }
    }
    return { bundle: opened.bundle.hash, diagnostics: [...opened.warnings, ...diagnostics], files }
  },
})
