import { join } from 'node:path'

/** Where the parts of this copy of Gamewright are. */
export interface Installation {
  readonly root: string
  readonly preload: string
  readonly renderer: string
  readonly player: string
  readonly samples: string
}

const installationAt = (root: string): Installation => ({
  root,
  preload: join(root, 'out/preload/index.cjs'),
  renderer: join(root, 'out/renderer'),
  player: join(root, 'out/player'),
  samples: join(root, 'samples'),
})

/** Two folders up is the root from here, and from `out/main` once built. */
export const installed = installationAt(join(import.meta.dirname, '../..'))
