import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

/** One save as it is stored. `text` is what an exported save file holds. */
interface SaveRecord {
  readonly revision: number
  readonly savedAtMs: number
  readonly text: string
}

/** What is read back may have been damaged, so it has no type. */
interface Schema extends DBSchema {
  current: { key: string; value: unknown }
  previous: { key: string; value: unknown }
  notes: { key: 'revision' | 'kept' | 'settings' | 'adopted'; value: unknown }
}

export interface Contents {
  /** It goes up with each commit, in whichever tab. */
  readonly revision: number
  readonly current: ReadonlyMap<string, unknown>
  readonly previous: ReadonlyMap<string, unknown>
  readonly kept: unknown
  readonly settings: unknown
}

export type Change =
  | { readonly slot: string; readonly current: SaveRecord; readonly previous?: SaveRecord }
  | { readonly kept: unknown }

const STORES = ['current', 'previous', 'notes'] as const

const revisionOf = (note: unknown) => (Number.isSafeInteger(note) ? Number(note) : 0)

/**
 * What one game keeps in a browser. Each game has a database of its own, so that games of different
 * ages can share a host.
 */
export class Database {
  private constructor(private readonly db: IDBPDatabase<Schema>) {}

  static async open(game: string): Promise<Database> {
    const db: IDBPDatabase<Schema> = await openDB<Schema>(`gamewright:${game}`, 1, {
      upgrade(fresh) {
        for (const store of STORES) fresh.createObjectStore(store)
      },
      blocking: () => db.close(),
    })
    return new Database(db)
  }

  async read(): Promise<Contents> {
    const transaction = this.db.transaction(STORES)
    const notes = transaction.objectStore('notes')
    const slotsIn = async (name: 'current' | 'previous') => {
      const store = transaction.objectStore(name)
      const [slots, records] = await Promise.all([store.getAllKeys(), store.getAll()])
      return new Map(slots.map((slot, index) => [slot, records[index]]))
    }
    const [current, previous, revision, kept, settings] = await Promise.all([
      slotsIn('current'),
      slotsIn('previous'),
      notes.get('revision'),
      notes.get('kept'),
      notes.get('settings'),
      transaction.done,
    ])
    return { current, previous, revision: revisionOf(revision), kept, settings }
  }

  /** Makes a change whole or not at all. Gives false if another tab has committed since `seen`. */
  commit(seen: number, change: Change): Promise<boolean> {
    return this.inOneWrite(async (transaction) => {
      const notes = transaction.objectStore('notes')
      if (revisionOf(await notes.get('revision')) !== seen) return false
      if ('kept' in change) await notes.put(change.kept, 'kept')
      else {
        const { slot, current, previous } = change
        if (previous) await transaction.objectStore('previous').put(previous, slot)
        await transaction.objectStore('current').put(current, slot)
      }
      await notes.put(seen + 1, 'revision')
      return true
    })
  }

  /** Settings are no progress, so the last tab to change them wins. */
  async putSettings(settings: unknown): Promise<void> {
    await this.db.put('notes', settings, 'settings')
  }

  /** Copies what was kept under a game's former id, once. It overwrites and deletes nothing. */
  async adopt(formerId: string): Promise<void> {
    const listOf = (note: unknown): unknown[] => (Array.isArray(note) ? note : [])
    if (listOf(await this.db.get('notes', 'adopted')).includes(formerId)) return
    const former = await Database.open(formerId)
    const old = await former.read().finally(() => former.close())
    await this.inOneWrite(async (transaction) => {
      const notes = transaction.objectStore('notes')
      const taken = await transaction.objectStore('current').getAllKeys()
      for (const name of ['current', 'previous'] as const) {
        for (const [slot, record] of old[name]) {
          if (!taken.includes(slot)) await transaction.objectStore(name).put(record, slot)
        }
      }
      for (const name of ['kept', 'settings'] as const) {
        if ((await notes.get(name)) === undefined) await notes.put(old[name], name)
      }
      await notes.put(Math.max(revisionOf(await notes.get('revision')), old.revision), 'revision')
      await notes.put([...listOf(await notes.get('adopted')), formerId], 'adopted')
    })
  }

  close(): void {
    this.db.close()
  }

  private async inOneWrite<T>(work: (transaction: ReturnType<Database['write']>) => Promise<T>) {
    const transaction = this.write()
    const undone = (error: unknown) => {
      // A request that fails aborts its transaction. One that throws at once does not.
      if (!transaction.error) transaction.abort()
      throw error
    }
    const [result] = await Promise.allSettled([work(transaction).catch(undone), transaction.done])
    if (result.status === 'rejected') throw transaction.error ?? result.reason
    await transaction.done
    return result.value
  }

  private write() {
    return this.db.transaction(STORES, 'readwrite')
  }
}
