import { Failure } from '#engine/base/failure'
import type { Baked } from '../build/contract'
import { typedPath } from '../packs/folders'
import type { ExportService } from './contract'
import { type ServedGame, serveGame, webBuildOf } from './serve-game'
import type { WebBuild } from './web-build'
import { writeExport } from './write-export'

interface Parts {
  readonly packDir: string
  /** The folder of the player's parts. */
  readonly player: string
  /** The build of the text as it is now. It refuses a pack with errors. */
  readonly current: () => Promise<Baked>
  readonly openAddress?: ((address: string) => Promise<void>) | undefined
}

export function createExportService({ packDir, player, current, openAddress }: Parts) {
  let last: { readonly build: WebBuild; served?: Promise<ServedGame> } | undefined
  const dispose = async () => (await last?.served)?.close()

  const service: ExportService = {
    async write({ out, form }, job) {
      job?.onProgress?.({ doing: 'Baking', done: 0 })
      const build = await webBuildOf((await current()).files, player)
      const report = await writeExport(build, { out: typedPath(packDir, out), form }, job)
      await dispose()
      last = { build }
      return report
    },
    async play() {
      if (!last) throw new Failure('export.none', 'Nothing has been exported yet.')
      last.served ??= serveGame(last.build.asFolder())
      const { address } = await last.served
      if (!openAddress) return address
      await openAddress(address)
      return undefined
    },
  }
  return { service, dispose }
}
