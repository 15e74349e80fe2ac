import { createLanguage } from '#engine/language/index'
import type { LanguageQueries } from '#engine/language/queries'
import type { Compilation } from '#engine/pack/compilation'
import { GAME_FILE, type PackFiles } from '#engine/pack/files'
import { required } from '#engine/base/invariant'
import { mapValues } from '#engine/base/records'
import { createCompiler } from '../pack/create-compiler'
import { readPack } from '../pack/read-pack'
import { libraryFoldersIn } from '../files/roots'
import { isPack } from '../packs/folders'
import type { Imported, ImportRequest } from '../import/contract'
import { importFiles } from '../import/import-files'
import { member } from '../rpc/server'
import { answerOf, type Answer } from '../rpc/wire'
import type { Baked, Checked } from './contract'

/** What has changed since the builder last looked. */
export interface Changes {
  readonly dir: string
  readonly revision: number
  /** Unsaved text by path, or null where it is gone. */
  readonly texts: ReadonlyMap<string, string | null>
  readonly onDisk: boolean
}

/** What is worked out from a file, such as its hash, lasts as long as the very same bytes do. */
const keepingUnchanged = (files: PackFiles, before: PackFiles = {}): PackFiles =>
  mapValues(files, (now, path) => {
    const was = before[path]
    return now instanceof Buffer && was instanceof Buffer && now.equals(was) ? was : now
  })

/** The worker's side: the pack with unsaved text laid over it, and its last compilation. */
export class Builder {
  private readonly compiler = createCompiler()
  private readonly unsaved = new Map<string, string>()
  private disk: { readonly libraries: string; readonly files: PackFiles } | undefined
  private last: { readonly compilation: Compilation; language?: LanguageQueries } | undefined
  private unsent: Baked | undefined

  async check({ dir, revision, texts, onDisk }: Changes): Promise<Checked['diagnostics']> {
    for (const [path, text] of texts) {
      if (text === null) this.unsaved.delete(path)
      else this.unsaved.set(path, text)
    }
    const manifest = this.unsaved.get(GAME_FILE)
    const libraries = manifest === undefined ? '?' : libraryFoldersIn(manifest).join('\n')
    if (onDisk || this.disk?.libraries !== libraries) {
      // A manifest that has gone is a problem to report, like any other.
      const files = await readPack(dir, manifest ?? (isPack(dir) ? undefined : ''))
      this.disk = { libraries, files: keepingUnchanged(files, this.disk?.files) }
    }
    const files = { ...this.disk.files, ...Object.fromEntries(this.unsaved) }
    const compilation = this.compiler.compile(files, { level: 'L1' })
    this.last = { compilation }
    if (compilation.bundle) {
      const { bundle, sourceMap } = compilation
      this.unsent = { revision, hash: bundle.hash, files: compilation.files, sourceMap }
    }
    return compilation.diagnostics
  }

  /** The newest build that had no error, unless it has been given already. */
  takeBaked(): Baked | undefined {
    const { unsent } = this
    this.unsent = undefined
    return unsent
  }

  import(dir: string, request: ImportRequest): Promise<Answer<Imported>> {
    return answerOf(() => importFiles(dir, request, Object.fromEntries(this.unsaved)))
  }

  ask(query: string, args: unknown[]): unknown {
    const last = required(this.last, 'compilation')
    last.language ??= createLanguage(last.compilation)
    const answer = member(last.language, query)
    if (typeof answer !== 'function') throw new Error(`The language has no query "${query}".`)
    return Reflect.apply(answer, last.language, args)
  }
}
