import { readFile } from 'node:fs/promises'
import { grouped } from '#engine/base/limits'
import { onDisk } from '../../services/files/disk-failure'
import { numberUpTo } from '../boot-options'
import { defineCommand } from '../command'
import { writeOutput } from '../write-output'

interface Options {
  readonly threshold: number
  readonly allow: number
  readonly out?: string
}

const pictureIn = async (file: string) => ({
  file,
  bytes: await onDisk(`read ${file}`, () => readFile(file)),
})

export default defineCommand<Options>({
  name: 'compare',
  summary: 'compare two pictures, and fail if they differ',
  declare: (command) =>
    command
      .argument('<first>', 'a PNG file')
      .argument('<second>', 'another of the same size')
      .option('--threshold <share>', 'how far two colours may differ, 0 to 1', numberUpTo(1), 0.1)
      .option('--allow <percent>', 'how many of the pixels may differ', numberUpTo(100), 0)
      .option('--out <file>', 'write a PNG that marks the pixels that differ'),
  async run({ args: [first = '', second = ''], options, terminal }) {
    const { differenceOf } = await import('../../services/shots/difference')
    const found = differenceOf(await pictureIn(first), await pictureIn(second), options.threshold)
    const percent = (100 * found.differing) / found.pixels
    const files = options.out === undefined ? [] : [await writeOutput(options.out, found.png())]
    const message = `${grouped(found.differing)} of ${grouped(found.pixels)} pixels differ (${percent.toFixed(2)}%).`
    if (percent <= options.allow) {
      terminal.say(message)
      return { files }
    }
    const hint = 'See where with --out, or let some differ with --allow.'
    const place = { file: second, line: 1, column: 1 }
    return {
      files,
      diagnostics: [{ severity: 'error', code: 'shot.differs', message, hint, ...place }],
    }
  },
})
