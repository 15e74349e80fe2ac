import { defineCommand } from '../command'
import { withPack } from '../pack-argument'

export default defineCommand({
  name: 'bake',
  summary: 'check a pack and write its bundle under .gamewright/build',
  declare: withPack,
  async run({ args: [pack = '.'], terminal }) {
    const { compilePack } = await import('../compile-pack')
    const { bundleFolder, writeBundle } = await import('../../services/pack/bundles')
    const { bundle, files, diagnostics } = await compilePack(pack, 'L0', terminal)
    if (!bundle) return { diagnostics }
    const written = await writeBundle(pack, { bundle, files })
    terminal.say(`Baked ${bundleFolder(pack, bundle.hash)}`)
    return { bundle: bundle.hash, diagnostics, files: written }
  },
})
