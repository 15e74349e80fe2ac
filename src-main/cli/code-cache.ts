import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { Script } from 'node:vm'

/** V8 tells one source from another only by its length, so a name must say what is in the file. */
const HASHED = /-[\w-]{8}\.cjs$/

/**
 * Loads the chunks of a build with the bytecode that an earlier run compiled for them, which spares
 * a short command a quarter of its time. It is Node 22's `enableCompileCache`, for Node 20 as well.
 */
export class CodeCache {
  private readonly loaded = new Map<string, { script: Script; module: { exports: unknown } }>()
  private readonly folder: string
  private readonly requireOther: (id: string) => unknown

  constructor(private readonly dir: string) {
    this.folder = join(dir, `bytecode-${process.version}-${process.platform}-${process.arch}`)
    this.requireOther = createRequire(join(dir, 'cli.cjs'))
  }

  readonly require = (id: string): unknown => {
    if (!id.startsWith('./')) return this.requireOther(id)
    const known = this.loaded.get(id)
    if (known) return known.module.exports
    const [filename, cache] = [join(this.dir, id), join(this.folder, `${id}.bin`)]
    const source = readFileSync(filename, 'utf8')
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`
    const cachedData = existsSync(cache) ? readFileSync(cache) : undefined
    const script = new Script(wrapped, { filename, cachedData })
    const module = { exports: {} }
    this.loaded.set(id, { script, module })
    script.runInThisContext()(module.exports, this.require, module, filename, this.dir)
    return module.exports
  }

  /** Keeps all that has been compiled so far. */
  write(): void {
    mkdirSync(this.folder, { recursive: true })
    for (const [id, { script }] of this.loaded) {
      if (HASHED.test(id)) writeFileSync(join(this.folder, `${id}.bin`), script.createCachedData())
    }
  }
}
