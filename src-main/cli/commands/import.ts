import path from 'node:path'
import { InvalidArgumentError, Option } from 'commander'
import { mediaKindOf } from '#engine/media/kinds'
import type { ImportChoices } from '../../services/import/contract'
import { defineCommand, UsageError } from '../command'

interface Options extends Pick<ImportChoices, 'as' | 'ways'> {
  readonly into: string
  readonly cell?: ImportChoices['cellPx']
}

const USES = {
  icon: ['PNG file'],
  picture: ['PNG file'],
  sheet: ['PNG file', 'Aseprite file'],
  tiles: ['PNG file', 'Tiled file'],
  sound: ['sound file'],
  music: ['sound file'],
}

function parseCell(text: string): Options['cell'] {
  const [, width, height = width] = /^([1-9]\d*)(?:[x×]([1-9]\d*))?$/i.exec(text) ?? []
  if (width === undefined) throw new InvalidArgumentError('Give it as WIDTHxHEIGHT, such as 16x24.')
  return [Number(width), Number(height)]
}

function parseWays(text: string): Options['ways'] {
  const ways = ([1, 4, 8] as const).find((each) => String(each) === text)
  if (ways === undefined) throw new InvalidArgumentError('It is 1, 4 or 8.')
  return ways
}

export default defineCommand<Options>({
  name: 'import',
  summary: "copy a file to a pack's media, and write a document for it",
  declare: (command) =>
    command
      .argument('<file>', 'a model, picture, sheet, tileset, sound or font')
      .option('--into <pack>', "the game's folder", '.')
      .addOption(new Option('--as <use>', 'what it is for').choices(Object.keys(USES)))
      .option('--cell <WxH>', "the size of a sheet's frames, in pixels", parseCell)
      .option('--ways <count>', 'how many ways a sheet faces: 1, 4 or 8', parseWays),
  async run({ args: [file = ''], options: { into, as, cell, ways }, terminal }) {
    const kind = mediaKindOf(file)
    const use = as ?? (cell || ways ? 'sheet' : undefined)
    if (use && kind && !USES[use].includes(kind)) {
      throw new UsageError(`${file} cannot be imported as "${use}".`)
    }
    const { gather } = await import('../../services/import/gather')
    const { importFiles } = await import('../../services/import/import-files')
    const choices = { as, cellPx: cell, ways }
    const dir = path.resolve(into)
    const imported = await importFiles(dir, { ...choices, files: await gather(file, choices) })
    for (const { id, at, advice } of imported.documents) {
      terminal.say(`Imported ${id}, in ${at.file}. ${advice}`)
    }
    return { files: imported.written.map((each) => path.join(dir, each)) }
  },
})
