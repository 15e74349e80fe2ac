import type { Compilation, Level } from '#engine/pack/compilation'
import { createCompiler } from '../services/pack/create-compiler'
import { readPack } from '../services/pack/read-pack'
import type { Terminal } from './terminal'

/** Reads and compiles a pack, and lets the terminal show the lines of its problems. */
export async function compilePack(
  dir: string,
  level: Level,
  terminal: Terminal,
): Promise<Compilation> {
  const compilation = createCompiler().compile(await readPack(dir), { level })
  terminal.know(compilation.sourceMap.texts)
  return compilation
}
