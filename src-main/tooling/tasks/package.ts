import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, type Configuration } from 'electron-builder'
import manifest from '../../../package.json'
import { buildIfStale } from '../fresh-build'

/** The build holds its own dependencies, so the app is these files and no `node_modules`. */
function stageApp(dir: string): void {
  const { name, version, description, main, files } = manifest
  const app = { name, productName: 'Gamewright', version, description, main }
  const filter = (path: string) => !/\.gamewright$|\.test\.ts$/.test(path)
  for (const path of files.filter((each) => !each.startsWith('!'))) {
    cpSync(path, join(dir, path), { recursive: true, filter })
  }
  writeFileSync(join(dir, 'package.json'), JSON.stringify(app))
}

const configuration = (app: string): Configuration => ({
  appId: 'app.gamewright.studio',
  directories: { app, output: 'dist' },
  icon: 'src-main/desktop/icon.png',
  electronDist: process.env.ELECTRON_OVERRIDE_DIST_PATH ?? null,
  // Samples are copied out with `fs.cp`, which cannot read an archive.
  asar: false,
  beforeBuild: () => false,
  publish: null,
  fileAssociations: {
    ext: 'replay',
    name: 'Gamewright replay',
    mimeType: 'application/x-gamewright-replay',
    role: 'Viewer',
  },
  linux: { target: 'AppImage', category: 'Development' },
  mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
  // Windows associates files only for an install for all users.
  nsis: { perMachine: true },
})

/** Builds the desktop app for this system into `dist/`. With `--dir`, it is left unpacked. */
export default async function packageApp(args: string[]): Promise<void> {
  buildIfStale()
  const app = mkdtempSync(join(tmpdir(), 'gamewright-app-'))
  try {
    stageApp(app)
    await build({ config: configuration(app), dir: args.includes('--dir') })
  } finally {
    rmSync(app, { recursive: true })
  }
}
