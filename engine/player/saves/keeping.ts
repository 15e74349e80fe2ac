import { canonicalJson, isObject } from '../../base/json'
import type { KeptStore } from '../../session/keeping'
import type { SaveSlots } from '../../session/save-slots'
import type { Game } from '../../sim/game'
import type { Save } from '../../sim/state/save'
import type { Kept, Scalar } from '../../sim/variables'
import { Database, type Change, type Contents } from './database'
import { saveText } from './save-file'
import { isCopy, slotsIn, type Dated, type Slot } from './slots'

/** Why what is saved lasts only as long as the page. */
export type Trouble = 'blocked' | 'full' | 'stale'

/** Some browsers neither open a database nor refuse to. */
const PATIENCE_MS = 10_000

const troubleOf = (error: unknown): Trouble =>
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked'

const isScalar = (entry: [string, unknown]): entry is [string, Scalar] =>
  ['number', 'boolean', 'string'].includes(typeof entry[1])

/**
 * A player's saves, kept variables and settings. A Session reads and writes them at once, in memory,
 * and the database follows. With no database, as in the studio's preview, they last as long as this.
 */
export class Keeping implements SaveSlots {
  trouble: Trouble | undefined
  /** Told when a trouble begins. */
  onTrouble: ((trouble: Trouble) => void) | undefined
  /** Whatever was stored, unchecked. */
  settings: unknown
  /** The variables that outlive a game. They are stored at the next `flush`. */
  readonly kept: KeptStore = { get: () => this.values, set: (values) => (this.values = values) }
  private database: Database | undefined
  private held = new Map<string, Slot>()
  private values: Kept = {}
  private storedValues = this.values
  private revision = 0
  private readonly unstored = new Set<string>()
  private queue: Promise<unknown> = Promise.resolve()

  /** Reads what the browser has for a game. It never fails: if the browser refuses, that is `trouble`. */
  static async open({ manifest: { id, formerIds } }: Game): Promise<Keeping> {
    const keeping = new Keeping()
    const opened = async () => {
      const database = await Database.open(id)
      for (const former of formerIds.filter((other) => other !== id)) {
        await database.adopt(former).catch((error: unknown) => keeping.report(troubleOf(error)))
      }
      return [database, await database.read()] as const
    }
    try {
      const patience = AbortSignal.timeout(PATIENCE_MS)
      const late = new Promise<never>((_, fail) => patience.addEventListener('abort', fail))
      const [database, contents] = await Promise.race([opened(), late])
      keeping.database = database
      keeping.take(contents)
    } catch (error) {
      keeping.report(troubleOf(error))
    }
    return keeping
  }

  /** Oldest first. */
  get slots(): ReadonlyMap<string, Slot> {
    return this.held
  }

  get(slot: string): Save | undefined {
    return this.held.get(slot)?.current?.save
  }

  keys(): string[] {
    return [...this.held.keys()].filter((slot) => !isCopy(slot) && this.get(slot))
  }

  set(slot: string, save: Save): void {
    this.put(slot, { save, savedAtMs: Date.now() })
  }

  /** What was in the slot becomes its previous, unless that was damaged. */
  put(slot: string, current: Dated): void {
    const before = this.held.get(slot)
    const previous = before?.current ?? before?.previous
    const entry = { current, previous }
    this.held.delete(slot)
    this.held.set(slot, entry)
    this.unstored.add(slot)
    const recordOf = ({ save, savedAtMs }: Dated) => ({
      revision: this.revision + 1,
      savedAtMs,
      text: saveText(save),
    })
    this.commit(
      () => ({ slot, current: recordOf(current), previous: previous && recordOf(previous) }),
      () => this.held.get(slot) === entry && this.unstored.delete(slot),
    )
  }

  /** Stores the kept variables, if they have changed. */
  flush(): void {
    const kept = this.values
    if (canonicalJson(kept) === canonicalJson(this.storedValues)) return
    this.storedValues = kept
    this.commit(() => ({ kept }))
  }

  /** Once all that was asked for has been tried: whether the slot will outlast the page. */
  async isStored(slot: string): Promise<boolean> {
    await this.queue
    return !this.unstored.has(slot)
  }

  putSettings(settings: unknown): void {
    this.settings = settings
    this.inTurn((database) => database.putSettings(settings))
  }

  /** Takes what other tabs have stored in place of what is here, and gives whether any had. */
  async catchUp(): Promise<boolean> {
    const { held } = this
    this.inTurn(async (database) => {
      const contents = await database.read()
      if (contents.revision !== this.revision) this.take(contents)
    })
    await this.queue
    return this.held !== held
  }

  /** Stores what was refused as stale after all. The other tab's saves become the previous ones. */
  async insist(): Promise<void> {
    await this.queue
    const { held, values } = this
    const refused = [...held].filter(([slot]) => this.unstored.has(slot))
    await this.catchUp()
    for (const [slot, { current }] of refused) if (current) this.put(slot, current)
    this.values = values
    this.flush()
    await this.queue
  }

  private take(contents: Contents): void {
    const { kept, revision, settings } = contents
    this.held = slotsIn(contents)
    this.values = Object.fromEntries(Object.entries(isObject(kept) ? kept : {}).filter(isScalar))
    this.storedValues = this.values
    this.revision = revision
    this.settings = settings
    this.unstored.clear()
    if (this.trouble === 'stale') this.trouble = undefined
  }

  private commit(change: () => Change, onStored?: () => unknown): void {
    this.inTurn(async (database) => {
      if (!(await database.commit(this.revision, change()))) return this.report('stale')
      this.revision++
      onStored?.()
      if (this.unstored.size === 0) this.trouble = undefined
    })
  }

  private inTurn(work: (database: Database) => Promise<void>): void {
    const { database } = this
    if (!database) return
    this.queue = this.queue
      .then(() => work(database))
      .catch((error: unknown) => this.report(troubleOf(error)))
  }

  private report(trouble: Trouble): void {
    if (trouble === this.trouble) return
    this.trouble = trouble
    this.onTrouble?.(trouble)
  }
}
