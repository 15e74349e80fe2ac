import { type BirpcReturn, createBirpc } from 'birpc'
import { hasErrors } from '#engine/base/diagnostic'
import { Failure, messageOf } from '#engine/base/failure'
import type { Emit, Imported, ImportRequest } from '../contract'
import { valueOf } from '../rpc/wire'
import type { Builder } from './builder'
import type { Baked, Checked, Draft } from './contract'
import { MediaShelf } from './media-shelf'

/** As much of a Worker as is needed. */
export interface BuildThread {
  on(event: 'message', listener: (message: unknown) => void): unknown
  on(event: 'error', listener: (error: Error) => void): unknown
  on(event: 'exit', listener: (code: number) => void): unknown
  postMessage(message: unknown): void
  terminate(): Promise<unknown>
}

export type SpawnWorker = (options: object) => BuildThread

/** Taking in the bundle of this much text holds up the window, so one is sent only at a pause in the typing. */
const LARGE = { characters: 500_000, pauseMs: 400 }

/** Far longer than the largest pack takes, so only a worker that hangs is given up on. */
const PATIENCE_SEC = 60

const sizeOf = ({ sourceMap }: Baked) =>
  Object.values(sourceMap.texts).reduce((sum, { length }) => sum + length, 0)

interface Hired {
  readonly builder: BirpcReturn<Builder, object>
  readonly dismiss: () => Promise<unknown>
}

/**
 * Keeps one worker building the newest text of a pack. Whatever comes during a build waits and goes
 * as one, and an answer that something newer has overtaken is dropped.
 */
export class Builds {
  readonly shelf = new MediaShelf()
  private worker: Hired | undefined
  private readonly unsaved = new Map<string, string>()
  private untold = new Map<string, string | null>()
  private diskChanged = true
  private isStale = false
  private isDisposed = false
  private revision = 0
  private running: Promise<void> | undefined
  /** Nothing if the last build came to no answer. */
  private checked: Checked | undefined
  private good: Baked | undefined
  private publishing: Promise<void> = Promise.resolve()
  private pause: NodeJS.Timeout | undefined

  constructor(
    private readonly dir: string,
    private readonly spawn: SpawnWorker,
    private readonly emit: Emit,
  ) {}

  edit(revision: number, drafts: Readonly<Record<string, Draft | null>>): void {
    this.revision = revision
    for (const [path, draft] of Object.entries(drafts)) {
      if (draft) this.unsaved.set(path, draft.text)
      else this.unsaved.delete(path)
      this.untold.set(path, draft?.text ?? null)
    }
    this.rebuild()
  }

  reread(): void {
    this.diskChanged = true
    this.rebuild()
  }

  /** Asks the language. It gives nothing if the text was edited before the answer came. */
  async ask(query: string, args: unknown[]): Promise<unknown> {
    const { revision } = this
    const isOvertaken = () => this.revision !== revision || !this.checked
    await this.running
    const { worker } = this
    if (!worker || isOvertaken()) return undefined
    try {
      const answer = await worker.builder.ask(query, args)
      return isOvertaken() ? undefined : answer
    } catch (error) {
      if (worker.builder.$closed) return undefined
      throw error
    }
  }

  /** On the worker, because it decodes files and checks the pack with them. */
  async import(request: ImportRequest): Promise<Imported> {
    await this.running
    const { builder } = (this.worker ??= this.hire())
    return valueOf(await builder.import(this.dir, request))
  }

  /** The newest build that had no error, once the text as it is now has been tried. */
  async lastGood(): Promise<Baked> {
    await this.running
    await this.publish()
    if (!this.good) throw this.refusal()
    return this.good
  }

  /** The build of the text as it is now. */
  async current(): Promise<Baked> {
    await this.running
    if (!this.checked || hasErrors(this.checked.diagnostics)) throw this.refusal()
    return this.lastGood()
  }

  async dispose(): Promise<void> {
    this.isDisposed = true
    clearTimeout(this.pause)
    await this.worker?.dismiss()
  }

  private refusal(): Failure {
    const first = this.checked?.diagnostics.find(({ severity }) => severity === 'error')
    const why = first
      ? `${first.file}, line ${first.line}: ${first.message}`
      : 'The checker stopped.'
    return new Failure('host.broken_pack', `The pack does not bake. ${why}`, first?.hint)
  }

  private rebuild(): void {
    clearTimeout(this.pause)
    this.isStale = true
    this.running ??= this.buildUntilFresh()
  }

  private async buildUntilFresh(): Promise<void> {
    // Lets the edits of one turn, such as those of a rename, go as one.
    await new Promise(setImmediate)
    let failures = 0
    while (this.isStale && !this.isDisposed) {
      this.isStale = false
      try {
        await this.buildOnce()
      } catch (error) {
        // A text that kills two workers running is not tried again until it changes.
        if (++failures === 1) this.isStale = true
        this.lose(error, failures === 1)
      }
    }
    this.running = undefined
  }

  private async buildOnce(): Promise<void> {
    const { builder } = (this.worker ??= this.hire())
    const { revision, dir, untold: texts, diskChanged: onDisk } = this
    this.untold = new Map()
    this.diskChanged = false
    const diagnostics = await builder.check({ dir, revision, texts, onDisk })
    if (this.isStale) return
    this.checked = { revision, diagnostics }
    this.emit('checked', this.checked)
    const isLarge = this.good && sizeOf(this.good) > LARGE.characters
    if (isLarge) this.pause = setTimeout(() => void this.publish(), LARGE.pauseMs)
    else void this.publish()
  }

  /** Sends the page the newest good build, even if a broken edit has come since. */
  private publish(): Promise<void> {
    this.publishing = this.publishing.then(async () => {
      // The death of a worker is told elsewhere, and its successor bakes again.
      const baked = await this.worker?.builder.takeBaked().catch(() => undefined)
      if (!baked) return
      this.good = baked
      this.emit('baked', { ...baked, files: this.shelf.stock(baked.files) })
    })
    return this.publishing
  }

  private hire(): Hired {
    const thread = this.spawn({})
    let unanswered = 0
    let watchdog: NodeJS.Timeout | undefined
    const watch = () => {
      const hung = () => died(new Error(`Its worker gave no answer in ${PATIENCE_SEC} s.`))
      watchdog = setTimeout(hung, PATIENCE_SEC * 1000)
    }
    const builder = createBirpc<Builder, object>(
      {},
      {
        post(message) {
          if (unanswered++ === 0) watch()
          thread.postMessage(message)
        },
        on: (receive) =>
          thread.on('message', (message) => {
            clearTimeout(watchdog)
            if (--unanswered > 0) watch()
            receive(message)
          }),
        timeout: -1,
      },
    )
    const died = (error: Error) => {
      if (builder.$closed) return
      builder.$close(error)
      // A build under way fails by itself, and is tried again.
      if (this.running) return
      this.lose(error, true)
      this.rebuild()
    }
    thread.on('error', died)
    thread.on('exit', (code) => died(new Error(`Its worker ended with status ${code}.`)))
    this.untold = new Map(this.unsaved)
    return {
      builder,
      dismiss() {
        clearTimeout(watchdog)
        builder.$close()
        return thread.terminate()
      },
    }
  }

  /** What a worker remembers cannot be trusted after it has thrown. */
  private lose(error: unknown, tells: boolean): void {
    void this.worker?.dismiss()
    this.worker = this.checked = undefined
    const why = messageOf(error)
    if (tells && !this.isDisposed) this.emit('buildFailed', why)
  }
}
