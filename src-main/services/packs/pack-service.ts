import { existsSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Failure } from '#engine/base/failure'
import { GAME_FILE, LIBRARY_FILE } from '#engine/pack/files'
import type { Emit, OpenPack, PackService } from '../contract'
import { onDisk } from '../files/disk-failure'
import { isPack, typedPath } from './folders'
import { OpenedPack, type Surroundings } from './opened-pack'
import { packOfReplay } from './pack-of-replay'
import { RecentPacks } from './recent'
import { copyOfSample, listSamples } from './samples'

/** The pack that a window had open last. It outlives each load of the window's page. */
export interface Bookmark {
  dir: string | undefined
  /** A replay file to show, until a page has taken it. */
  replay?: string | undefined
}

/** The real folder of the game at a path, which may name its manifest. */
export async function packFolderAt(path: string): Promise<string> {
  const named = basename(path) === GAME_FILE ? dirname(path) : path
  const dir = await onDisk(`open ${path}`, () => realpath(named))
  if (isPack(dir)) return dir
  const hint = existsSync(join(dir, LIBRARY_FILE))
    ? 'It is a library pack. Open a game that lists it under "packs".'
    : `Open the folder that holds ${GAME_FILE}, or make a new pack.`
  throw new Failure('host.no_pack', `${path} is not a game: it has no ${GAME_FILE}.`, hint)
}

export function createPackService(surroundings: Surroundings, bookmark: Bookmark, emit: Emit) {
  const { home, installation } = surroundings
  const recent = new RecentPacks(home)
  let opened: OpenedPack | undefined
  let queue: Promise<unknown> = Promise.resolve()

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = queue.then(work)
    queue = done.catch(() => {})
    return done
  }

  async function leave(): Promise<void> {
    const leaving = opened
    opened = undefined
    await leaving?.close()
  }

  /** A pack that cannot be opened leaves the one before it open. */
  async function open(path: string): Promise<OpenPack> {
    const dir = await packFolderAt(path)
    // A home that cannot be written costs the list, and not the pack.
    await recent.add(dir).catch(console.error)
    await leave()
    bookmark.dir = dir
    const pack = new OpenedPack(dir, surroundings, emit)
    opened = pack
    return onDisk(`open ${dir}`, () => pack.start())
  }

  const service: PackService = {
    resume: () =>
      inTurn(async () => {
        if (bookmark.dir !== undefined) return open(bookmark.dir)
        if (bookmark.replay === undefined) return undefined
        const dirs = (await recent.list()).map(({ dir }) => dir)
        return open(await packOfReplay(bookmark.replay, dirs))
      }),
    async takeReplay() {
      const { replay } = bookmark
      bookmark.replay = undefined
      if (replay === undefined) return undefined
      const text = await onDisk(`read ${replay}`, () => readFile(replay, 'utf8'))
      return { name: basename(replay), text }
    },
    open: (dir) => inTurn(() => open(typedPath(home.packs, dir))),
    create: ({ dir, template, answers = {} }) =>
      inTurn(async () => {
        const { createPack } = await import('../pack/create-pack')
        await createPack(typedPath(home.packs, dir), template, answers)
        return open(typedPath(home.packs, dir))
      }),
    close: () =>
      inTurn(() => {
        bookmark.dir = undefined
        return leave()
      }),
    samples: () => listSamples(installation.samples),
    openSample: (id) =>
      inTurn(async () => open(await copyOfSample(installation.samples, id, home))),
    recent: () => recent.list(),
    forget: (dir) => recent.forget(dir),
  }

  function current(): OpenedPack {
    if (!opened) throw new Failure('host.no_pack', 'No pack is open.', 'Open one, or make one.')
    return opened
  }

  function dispose(): Promise<void> {
    // At once, so that a page that has reloaded finds this one's drafts given up.
    const left = leave()
    return inTurn(() => left.then(leave))
  }

  return { service, current, currentIfAny: () => opened, dispose }
}
