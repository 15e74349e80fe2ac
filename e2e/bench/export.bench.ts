// The size of an export, as the sum of its files, each gzipped.
import { gzipSync } from 'node:zlib'
import { required } from '#engine/base/invariant'
import { webBuildOf } from '#main/services/export/serve-game'
import { sharesOf } from '#main/services/export/shares'
import { createCompiler } from '#main/services/pack/create-compiler'
import { createPack } from '#main/services/pack/create-pack'
import { readPack } from '#main/services/pack/read-pack'
import { scratchPack } from './packs'
import { judge } from './report'

const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} kB`

async function measure(title: string, dir: string): Promise<void> {
  const { files } = createCompiler().compile(await readPack(dir))
  const build = await webBuildOf(required(files, `bundle of ${title}`))
  const total = [...build.asFolder().values()].reduce((sum, file) => sum + gzipSync(file).length, 0)
  const shares = (await sharesOf(build)).map(
    ({ name, gzipBytes }) => `${name} ${kilobytes(gzipBytes)}`,
  )
  const target = { most: 400, unit: ' kB' }
  judge(`Export, gzipped: ${title}`, total / 1000, target, shares.join(', '))
}

await measure('Tideline', 'samples/tideline')
await measure('Larkmead', 'samples/larkmead')
await measure('Nightwatch', 'samples/nightwatch')
const scratch = scratchPack({})
await createPack(scratch, 'tpl.logic')
await measure('a new tpl.logic pack', scratch)
