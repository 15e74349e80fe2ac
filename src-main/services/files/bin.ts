import { randomUUID } from 'node:crypto'
import { cp, mkdir, readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Failure } from '#engine/base/failure'
import { unlessMissing } from './disk-failure'
import { writeWhole } from './write-whole'

/** Copies links as links, so nothing that one leads to is read. */
export async function copyTree(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true })
  await cp(from, to, { recursive: true, verbatimSymlinks: true, force: false, errorOnExist: true })
}

/** Where deleted files wait. It may be on another disk than the pack, so it copies. */
export class Bin {
  constructor(private readonly dir: string) {}

  async take(entry: string, path: string): Promise<string> {
    const ticket = randomUUID()
    await copyTree(entry, join(this.dir, ticket, 'content'))
    await writeWhole(join(this.dir, ticket, 'path'), path)
    await rm(entry, { recursive: true, maxRetries: 5 })
    return ticket
  }

  async pathOf(ticket: string): Promise<string> {
    const path = /^[\da-f-]+$/.test(ticket)
      ? await unlessMissing(readFile(join(this.dir, ticket, 'path'), 'utf8'))
      : undefined
    if (path === undefined) throw new Failure('file.no_version', 'That is no longer in the bin.')
    return path
  }

  async giveBack(ticket: string, entry: string): Promise<void> {
    await copyTree(join(this.dir, ticket, 'content'), entry)
    await rm(join(this.dir, ticket), { recursive: true })
  }
}
