// For tests: the real services behind the real transport, in folders that are removed afterwards.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { MessageChannel, type MessagePort } from 'node:worker_threads'
import { onTestFinished } from 'vitest'
import type { BuildThread } from './build/builds'
import { serveBuilder } from './build/serve-builder'
import type { Host, HostEvents } from './contract'
import { installed } from './installation'
import { homeIn } from './packs/home'
import { connect } from './rpc/client'
import { serve } from './rpc/server'
import type { Channel } from './rpc/wire'
import { createServices } from './services'

export const MANIFEST = '{"kind": "GameManifest", "id": "game.t", "template": {"id": "tpl.logic"}}'

/** A folder that holds these files. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'gamewright ü ')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), data)
  }
  return dir
}

const channelOver = (port: MessagePort): Channel => ({
  post: (message) => port.postMessage(message),
  on: (receive) => void port.on('message', receive),
})

/** A builder on this thread, which dies as a worker does when `terminate` is called. */
function spawnHere(): BuildThread {
  const { port1, port2 } = new MessageChannel()
  serveBuilder(port2)
  port1.on('close', () => port1.emit('exit', 1))
  return Object.assign(port1, { terminate: async () => port1.close() })
}

/** One page of the studio. Those with the same `home` share drafts, history and settings. */
export function studioPage(home = folderWith(), installation = installed) {
  const { port1, port2 } = new MessageChannel()
  const workers: BuildThread[] = []
  const spawnBuildWorker = () => {
    const worker = spawnHere()
    workers.push(worker)
    return worker
  }
  const dispose = serve(channelOver(port2), (emit) =>
    createServices(emit, {
      home: homeIn(home),
      installation,
      spawnBuildWorker,
      bookmark: { dir: undefined },
    }),
  )
  const close = () => dispose().then(() => port1.close())
  onTestFinished(close)
  return { host: connect(channelOver(port1), { hasWindow: false }).host, workers, close }
}

/** The next event of a name that `wanted` accepts. */
export const next = <Name extends keyof HostEvents>(
  host: Host,
  name: Name,
  wanted: (data: HostEvents[Name]) => boolean = () => true,
): Promise<HostEvents[Name]> =>
  new Promise((resolve) => {
    const stop = host.on(name, (data) => {
      if (!wanted(data)) return
      stop()
      resolve(data)
    })
  })
