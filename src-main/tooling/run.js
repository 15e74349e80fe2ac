// Runs one of ./tasks, having installed the packages. This much must work in a fresh clone with
// nothing but Node, so it alone is JavaScript.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const root = join(import.meta.dirname, '../..')
const [task, ...args] = process.argv.slice(2)

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'))

function isInstalled() {
  const { packages } = readJson('package-lock.json')
  const { dependencies, devDependencies } = packages['']
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`
    const wanted = packages[`node_modules/${name}`].version
    return existsSync(join(root, manifest)) && readJson(manifest).version === wanted
  })
}

process.chdir(root)
if (!isInstalled()) {
  console.error('Installing packages.')
  const verb = existsSync('node_modules') ? 'install --no-save' : 'ci'
  // An install from a git URL passes its own settings down, and `prepare` would come back here.
  const here = '--global=false --prefix=. --include=dev --ignore-scripts'
  const command = `npm ${verb} ${here} --no-audit --no-fund --loglevel=error`
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

const { runnerImport } = await import('vite')
/** @type {{ module: { default: (args: string[]) => unknown } }} */
const { module } = await runnerImport(join(import.meta.dirname, `tasks/${task}.ts`))
await module.default(args)
