import { buildIfStale } from '../fresh-build'
import { run } from '../step'

/** Opens the studio on the author's copy of Tideline. Its arguments are those of `gamewright studio`. */
export default function start(args: string[]): void {
  buildIfStale()
  run(process.execPath, ['out/main/cli.cjs', 'studio', '--sample', 'tideline', ...args])
}
