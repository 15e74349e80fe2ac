import { relative, sep } from 'node:path'
import { watch } from 'chokidar'
import { isSkippedName } from '#engine/pack/files'
import type { Root } from './confinement'

/** Chokidar drops a change that comes within 50 ms of another, so a file is read only after that. */
const GATHER_MS = 80

/** Reports the paths that change, a batch at a time. Resolves once nothing can be missed. */
export async function watchRoots(
  roots: readonly Root[],
  report: (paths: string[]) => void,
): Promise<() => Promise<void>> {
  const gathered = new Set<string>()
  let timer: NodeJS.Timeout | undefined

  function note(path: string): void {
    gathered.add(path)
    clearTimeout(timer)
    timer = setTimeout(() => {
      report([...gathered])
      gathered.clear()
    }, GATHER_MS)
  }

  const watchers = roots.map(({ dir, prefix }) => {
    const stepsTo = (path: string) => relative(dir, path).split(sep)
    return watch(dir, {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      ignored: (path) => stepsTo(path).some(isSkippedName),
    })
      .on('all', (_, path) => note(prefix + stepsTo(path).join('/')))
      .on('error', (error) => console.error(`Changes in ${dir} may go unseen. ${String(error)}`))
  })
  await Promise.all(watchers.map((each) => new Promise<void>((ready) => each.once('ready', ready))))

  return async () => {
    await Promise.all(watchers.map((each) => each.close()))
    clearTimeout(timer)
  }
}
