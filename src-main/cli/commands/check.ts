import { defineCommand } from '../command'
import { withPack } from '../pack-argument'

export default defineCommand({
  name: 'check',
  summary: 'report every problem of shape, reference and type',
  declare: withPack,
  async run({ args: [pack = '.'], terminal }) {
    const { compilePack } = await import('../compile-pack')
    const { bundle, diagnostics, documents } = await compilePack(pack, 'L0', terminal)
    if (diagnostics.length === 0) terminal.say(`No problems in ${documents.size} documents.`)
    return { bundle: bundle?.hash ?? null, diagnostics }
  },
})
