import { type ChildProcess, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer as developDesktop, resolveConfig } from 'electron-vite'
import { build, createServer, mergeConfig, type Plugin } from 'vite'
import { switchesFor } from '../../desktop/handshake'
import { hasDisplay, obtainRuntime, sandboxSwitches } from '../../desktop/runtime'
import { findHome } from '../../services/packs/home'
import { copyOfSample } from '../../services/packs/samples'
import { SOCKET_PATH } from '../../services/rpc/bridge'
import { listenOnLoopback } from '../../services/web/loopback'
import { plainReply } from '../../services/web/site'
import player from '../player.config'

/** The page takes each edit as it is made, and its host restarts when its own code changes. */
export default async function dev(args: string[]): Promise<void> {
  const pack = await copyOfSample('samples', 'tideline', findHome())
  const runtime =
    !args.includes('--browser') && hasDisplay() && obtainRuntime(process.cwd(), console.error)
  await build({ ...mergeConfig(player, { build: { watch: {} } }), configFile: false })
  if (!runtime) return developInBrowser(pack)
  process.env.ELECTRON_EXEC_PATH = runtime
  process.env.ELECTRON_CLI_ARGS = JSON.stringify([
    ...switchesFor({ dir: pack }),
    ...sandboxSwitches(),
  ])
  return developDesktop({ build: { watch: {} } }, {})
}

async function freePort(): Promise<string> {
  const probe = await listenOnLoopback(0, () => plainReply(503, 'Not yet.'))
  await probe.close()
  return new URL(probe.origin).port
}

/** Vite serves the page, and passes its socket on to the browser host. */
async function developInBrowser(pack: string): Promise<void> {
  const { main = {}, renderer = {} } = (await resolveConfig({}, 'serve')).config ?? {}
  const port = await freePort()
  const token = randomBytes(24).toString('base64url')
  const proxy = { [SOCKET_PATH]: { target: `ws://127.0.0.1:${port}`, ws: true } }
  const pages = await createServer(mergeConfig(renderer, { server: { host: '127.0.0.1', proxy } }))
  await pages.listen()

  let host: ChildProcess | undefined
  const restartHost: Plugin = {
    name: 'restart-host',
    async writeBundle() {
      if (host?.kill()) await once(host, 'exit')
      const args = ['out/main/cli.cjs', 'studio', pack, '--browser', '--port', port]
      const env = { ...process.env, GAMEWRIGHT_TOKEN: token }
      const started = spawn(process.execPath, args, { env })
      host = started
      started.once('close', (code) => code && console.error(String(started.stderr.read())))
      started.stdout.once('data', () => {
        pages.ws.send({ type: 'full-reload' })
        console.error(`The studio is at ${pages.resolvedUrls?.local[0]}?token=${token}`)
      })
    },
  }
  process.on('exit', () => host?.kill())
  const watching = { logLevel: 'warn', build: { watch: {} }, plugins: [restartHost] }
  await build(mergeConfig(main, watching))
}
