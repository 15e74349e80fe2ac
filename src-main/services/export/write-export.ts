import { join } from 'node:path'
import { onDisk } from '../files/disk-failure'
import type { Job } from '../rpc/job'
import type { ExportProgress, ExportReport, ExportRequest } from './contract'
import { placeFile, placeFolder } from './destination'
import { sharesOf } from './shares'
import type { WebBuild } from './web-build'
import { zipOf } from './zip'

/** Writes a build in one of its forms. `out` is absolute. */
export async function writeExport(
  build: WebBuild,
  { out, form }: ExportRequest,
  { onProgress, signal }: Job<ExportProgress> = {},
): Promise<ExportReport> {
  onProgress?.({ doing: 'Measuring', done: 0.4 })
  const shares = await sharesOf(build)
  signal?.throwIfAborted()
  onProgress?.({ doing: 'Writing', done: 0.7 })
  const files = await onDisk(`export to ${out}`, async () => {
    if (form === 'folder') {
      const folder = build.asFolder()
      await placeFolder(out, folder, signal)
      return [...folder.keys()].map((path) => join(out, path))
    }
    if (form === 'zip') await placeFile(out, zipOf(build.asFolder()), '.zip')
    else await placeFile(out, build.asSingleFile(), '.html')
    return [out]
  })
  return { out, bundle: build.bundle.hash, files, shares }
}
