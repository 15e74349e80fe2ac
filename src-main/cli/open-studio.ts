import { access } from 'node:fs/promises'
import { resolve } from 'node:path'
import { Failure } from '#engine/base/failure'
import { startBrowserHost } from '../browser/browser-host'
import { launchDesktop, type Launched } from '../desktop/launch'
import { hasDisplay, obtainRuntime } from '../desktop/runtime'
import { spawnBuildWorker } from '../services/build/spawn'
import { onDisk } from '../services/files/disk-failure'
import { installed } from '../services/installation'
import { isPack } from '../services/packs/folders'
import { findHome } from '../services/packs/home'
import { type Bookmark, packFolderAt } from '../services/packs/pack-service'
import { copyOfSample } from '../services/packs/samples'
import { createServices } from '../services/services'
import { showAddress } from './show-address'
import type { Terminal } from './terminal'
import { untilStopped } from './until-stopped'

export interface StudioOptions {
  readonly browser?: boolean
  readonly port?: number
  readonly sample?: string
  readonly replay?: string
}

/** Nothing, for the welcome page, if none is named and the current folder is no game. */
async function chosenPack(named: string | undefined, sample: string | undefined) {
  if (named !== undefined) return packFolderAt(named)
  if (sample !== undefined) return copyOfSample(installed.samples, sample, findHome())
  return isPack('.') ? packFolderAt('.') : undefined
}

async function onDesktop(bookmark: Bookmark, terminal: Terminal): Promise<Launched> {
  if (!hasDisplay()) return { obstacle: 'There is no display' }
  const runtime = obtainRuntime(installed.root, (line) => terminal.say(line))
  if (!runtime) return { obstacle: 'There is no Electron runtime' }
  return launchDesktop(runtime, installed.root, bookmark)
}

async function inBrowser(bookmark: Bookmark, port: number, terminal: Terminal) {
  const surroundings = {
    home: findHome(),
    installation: installed,
    spawnBuildWorker,
    bookmark,
  }
  const host = await startBrowserHost({
    port,
    renderer: installed.renderer,
    createServices: (emit) => createServices(emit, surroundings),
    token: process.env.GAMEWRIGHT_TOKEN || undefined,
  })
  const stopped = untilStopped()
  showAddress(host.address, terminal)
  await stopped
  await host.close()
}

/** Runs the studio until it is closed: on the desktop if that can be done, else for a browser. */
export async function openStudio(
  named: string | undefined,
  { browser, port, sample, replay }: StudioOptions,
  terminal: Terminal,
): Promise<void> {
  const bookmark = { dir: await chosenPack(named, sample), replay: replay && resolve(replay) }
  if (replay !== undefined) await onDisk(`read ${replay}`, () => access(replay))
  if (!browser && port === undefined) {
    const launched = await onDesktop(bookmark, terminal)
    if ('exitCode' in launched) {
      if (launched.exitCode === 0) return
      throw new Failure('host.failed', `The studio ended with status ${launched.exitCode}.`)
    }
    terminal.say(`${launched.obstacle}, so the studio is served for a browser at this address.`)
    if (launched.mend) terminal.say(launched.mend)
  }
  return inBrowser(bookmark, port ?? 0, terminal)
}
