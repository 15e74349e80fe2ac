import { basename, join } from 'node:path'
import { GAME_FILE } from '#engine/pack/files'
import { Builds, type SpawnWorker } from '../build/builds'
import type { Draft, Emit, FileService, Imported, ImportRequest, OpenPack } from '../contract'
import { createExportService } from '../export/export-service'
import { Bin } from '../files/bin'
import { Confinement } from '../files/confinement'
import { createFileService } from '../files/file-service'
import { LocalHistory } from '../files/local-history'
import { findRoots } from '../files/roots'
import { stampOf } from '../files/stamp'
import { watchRoots } from '../files/watch-roots'
import type { Installation } from '../installation'
import { DraftJournal } from './draft-journal'
import type { Home } from './home'

/** What a host gives the services. */
export interface Surroundings {
  readonly home: Home
  readonly installation: Installation
  readonly spawnBuildWorker: SpawnWorker
  /** Shows a web address to the author. Without it, the page is given the address to open. */
  readonly openAddress?: (address: string) => Promise<void>
}

/** All that lives for as long as one page has one pack open. */
export class OpenedPack {
  readonly files: FileService
  readonly history: LocalHistory
  readonly builds: Builds
  readonly exports: ReturnType<typeof createExportService>
  private readonly journal: DraftJournal
  private watching: Promise<{ roots: string; stop(): Promise<void> } | undefined> =
    Promise.resolve(undefined)
  private isClosed = false

  constructor(
    readonly dir: string,
    { home, installation, spawnBuildWorker, openAddress }: Surroundings,
    private readonly toPage: Emit,
  ) {
    // Outside the pack, where its being read-only, synced or a stranger's changes nothing.
    const kept = join(home.data, 'packs', stampOf(dir))
    this.history = new LocalHistory(join(kept, 'history'))
    this.journal = new DraftJournal(join(kept, 'drafts'), (why) => this.emit('draftsAtRisk', why))
    this.builds = new Builds(dir, spawnBuildWorker, this.emit)
    this.files = createFileService({
      confinement: new Confinement(dir, () => this.roots()),
      history: this.history,
      bin: new Bin(join(kept, 'bin')),
      changed: (paths) => this.changed(paths),
    })
    this.exports = createExportService({
      packDir: dir,
      player: installation.player,
      current: () => this.builds.current(),
      openAddress,
    })
  }

  /** The first build starts last, so that the page has this answer before it hears of one. */
  async start(): Promise<OpenPack> {
    await this.journal.recover(this.history)
    await this.followRoots()
    const drafts = Object.fromEntries(this.journal.drafts)
    this.builds.edit(0, drafts)
    return { dir: this.dir, name: basename(this.dir), drafts }
  }

  /** Answers once the drafts would outlive a crash. */
  async edit(revision: number, drafts: Readonly<Record<string, Draft | null>>): Promise<void> {
    this.builds.edit(revision, drafts)
    const kept = this.journal.update(drafts)
    if (GAME_FILE in drafts) await this.followRoots()
    await kept
  }

  async import(request: ImportRequest): Promise<Imported> {
    const imported = await this.builds.import(request)
    this.changed(imported.written)
    return imported
  }

  async close(): Promise<void> {
    this.isClosed = true
    await Promise.all([
      this.journal.close(),
      this.builds.dispose(),
      this.exports.dispose(),
      this.watching.then((watcher) => watcher?.stop()),
    ])
  }

  private readonly emit: Emit = (name, data) => {
    if (!this.isClosed) this.toPage(name, data)
  }

  private roots() {
    return findRoots(this.dir, this.journal.drafts.get(GAME_FILE)?.text)
  }

  private changed(paths: readonly string[]): void {
    if (this.isClosed) return
    this.builds.reread()
    this.emit('filesChanged', paths)
    if (paths.includes(GAME_FILE)) this.followRoots().catch(console.error)
  }

  /** Watches the library packs that the manifest lists now. */
  private async followRoots(): Promise<void> {
    this.watching = this.watching.then(async (before) => {
      const found = await this.roots()
      const roots = JSON.stringify(found)
      if (this.isClosed || before?.roots === roots) return before
      const stop = await watchRoots(found, (paths) => this.changed(paths))
      await before?.stop()
      if (before) this.emit('filesChanged', [])
      return { roots, stop }
    })
    await this.watching
  }
}
