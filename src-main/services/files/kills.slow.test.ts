import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, watch } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'devalue'
import { expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { installed } from '../installation'
import { folderWith, MANIFEST } from '../rig'
import { connect } from '../rpc/client'
import { stampOf } from './stamp'

const KILLS = 100
const PATHS = ['a.txt', 'b.txt', 'c.txt']

/** Long enough to take several writes, and different all the way through from any other. */
const textOf = (version) => `${String(version).padStart(7)}\n`.repeat(150_000)

async function startStudio(dir, home) {
  const cli = join(installed.root, 'out/main/cli.cjs')
  const env = { ...process.env, GAMEWRIGHT_HOME: home }
  const child = spawn(process.execPath, [cli, 'studio', dir, '--browser'], { env })
  const { host: at, search } = new URL(String((await once(child.stdout, 'data'))[0]))
  const socket = new WebSocket(`ws://${at}/services${search}`)
  await once(socket, 'open')
  const { host, close } = connect(
    {
      post: (message) => socket.send(stringify(message)),
      on: (receive) => socket.on('message', (data: Buffer) => receive(parse(String(data)))),
    },
    { hasWindow: false },
  )
  socket.on('close', close).on('error', () => {})
  return { child, host, pack: await host.packs.resume() }
}

test(`killing the studio during saves, ${KILLS} times, leaves each file old or new`, async () => {
  const dir = folderWith({
    'game.json': MANIFEST,
    ...Object.fromEntries(PATHS.map((path) => [path, textOf(0)])),
  })
  const home = folderWith()
  const versionOnDisk = (path) => parseInt(readFileSync(join(dir, path), 'utf8'), 10)

  for (let kill = 0; kill < KILLS; kill++) {
    const { child, host, pack } = await startStudio(dir, home)
    expect(pack.drafts['draft.json']?.text).toBe(kill === 0 ? undefined : `// ${kill - 1}`)
    await host.build.edit(1, { 'draft.json': { text: `// ${kill}`, base: null } })

    // The kill comes at the nth change in the folder, so that it walks through the steps of a save.
    let changesLeft = 1 + (kill % 25)
    const watcher = watch(dir, () => --changesLeft === 0 && child.kill('SIGKILL'))
    const saved = Object.fromEntries(PATHS.map((path) => [path, versionOnDisk(path)]))
    const saveForever = async (path) => {
      for (;;) {
        await host.files.write(path, textOf(saved[path] + 1), stampOf(textOf(saved[path])))
        saved[path]++
      }
    }
    const [ends] = await Promise.all([
      Promise.allSettled(PATHS.map(saveForever)),
      once(child, 'close'),
    ])
    watcher.close()

    expect(ends.map(({ reason }) => reason.code)).toEqual(PATHS.map(() => 'host.disconnected'))
    for (const path of PATHS) {
      const version = versionOnDisk(path)
      expect([saved[path], saved[path] + 1]).toContain(version)
      expect(stampOf(readFileSync(join(dir, path)))).toBe(stampOf(textOf(version)))
    }
  }

  // Each of these is a save that was cut short, without which the kills would have shown nothing.
  expect(readdirSync(dir).filter((name) => name.endsWith('.tmp')).length).toBeGreaterThan(0)
  expect(PATHS.map(versionOnDisk)).not.toContain(0)
})
