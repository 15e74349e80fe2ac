import path from 'node:path'
import { hasErrors } from '#engine/base/diagnostic'
import { tourName } from '#engine/run/plan'
import type { Opening } from '#engine/session/opening'
import type { Size } from '../../services/shots/photograph'
import { sizeOption, withBootOptions } from '../boot-options'
import { defineCommand } from '../command'
import { withPackOrBundle, type BundleOption } from '../pack-argument'

interface Options extends BundleOption, Opening {
  readonly tour: string
  readonly shots: string
  readonly size: Size
}

/** A name that comes again, as inside `repeat`, gets a number, so that no picture is lost. */
function fileNamer(dir: string): (shot: string) => string {
  const taken = new Set<string>()
  return (shot) => {
    let name = shot
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${shot}-${count}`
    taken.add(name.toLowerCase())
    return path.join(dir, `${name}.png`)
  }
}

export default defineCommand<Options>({
  name: 'tour',
  summary: 'play a tour in a browser, and write its shots',
  declare: (command) =>
    withBootOptions(withPackOrBundle(command))
      .requiredOption('--tour <file>', 'the tour to play')
      .requiredOption('--shots <dir>', 'a folder for its pictures')
      .addOption(sizeOption()),
  async run({ args, options, terminal }) {
    const { seed, level, at, hour, screen, size, shots } = options
    const { openGame } = await import('../open-game')
    const { tourPlan } = await import('../run-inputs')
    const { shoot } = await import('../shoot')
    const opened = await openGame(args[0], options, terminal)
    const { file, text } = await tourPlan(opened, options.tour, terminal)
    const tour = { file, text, seed, level, at, hour, screen }
    const result = await shoot(opened, tour, size, fileNamer(shots), terminal)
    if (!hasErrors(result.diagnostics)) terminal.print(`tour ${tourName(file)} done`)
    return result
  },
})
