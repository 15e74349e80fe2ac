import { resolve } from 'node:path'
import { Option } from 'commander'
import type { ExportForm } from '../../services/contract'
import { defineCommand, UsageError } from '../command'
import { type BundleOption, withPackOrBundle } from '../pack-argument'

interface Options extends BundleOption {
  readonly out: string
  readonly zip?: boolean
  readonly singleFile?: boolean
}

function formOf({ zip, singleFile }: Options): ExportForm {
  if (zip) return 'zip'
  return singleFile ? 'single-file' : 'folder'
}

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`

export default defineCommand<Options>({
  name: 'export',
  summary: 'write the web build: a folder, a zip or one page',
  declare: (command) =>
    withPackOrBundle(command)
      .requiredOption('--out <path>', 'where to write it, over nothing but an earlier export')
      .addOption(new Option('--zip', 'a zip for itch.io').conflicts('singleFile'))
      .option('--single-file', 'one HTML file that plays from a disk'),
  async run({ args, options, terminal }) {
    if (options.out === '') throw new UsageError('--out needs a path.')
    const { openGame } = await import('../open-game')
    const { webBuildOf } = await import('../../services/export/serve-game')
    const { writeExport } = await import('../../services/export/write-export')
    const opened = await openGame(args[0], options, terminal)
    const request = { out: resolve(options.out), form: formOf(options) }
    const { out, bundle, files, shares } = await writeExport(
      await webBuildOf(opened.files),
      request,
    )
    const total = shares.reduce((sum, { gzipBytes }) => sum + gzipBytes, 0)
    terminal.say(`Exported to ${out}. Gzipped, its parts come to ${kilobytes(total)}:`)
    for (const { name, gzipBytes } of shares) {
      terminal.say(`${kilobytes(gzipBytes).padStart(11)}  ${name}`)
    }
    return { bundle, files: [...files], diagnostics: opened.warnings }
  },
})
