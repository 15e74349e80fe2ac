import path from 'node:path'
import { defineCommand } from '../command'
import { withPack } from '../pack-argument'

export default defineCommand<{ readonly out?: string }>({
  name: 'schema',
  summary: "write JSON Schemas of the game's documents and sequences, for any editor",
  declare: (command) =>
    withPack(command).option('--out <dir>', 'where to (default: .gamewright/schemas in the pack)'),
  async run({ args: [pack = '.'], options, terminal }) {
    const { compilePack } = await import('../compile-pack')
    const { SCHEMAS_FOLDER, writeSchemas } = await import('../../services/pack/write-schemas')
    const compilation = await compilePack(pack, 'L0', terminal)
    const out = path.resolve(options.out ?? path.join(pack, SCHEMAS_FOLDER))
    // A broken pack gets its schemas too: they are what helps to mend it.
    const files = await writeSchemas(out, compilation)
    terminal.say(`Wrote ${files.length} schemas to ${out}`)
    return { bundle: compilation.bundle?.hash ?? null, diagnostics: compilation.diagnostics, files }
  },
})
