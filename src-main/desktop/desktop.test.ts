import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith } from '../services/rig'
import { OPENED_LINE } from './handshake'
import { launchDesktop } from './launch'
import { menuTemplate } from './menu-template'
import { findRuntime } from './runtime'

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  function launched(script, pack?) {
    const dir = folderWith({ electron: `#!/bin/sh\ncd "$1"\n${script}` })
    chmodSync(join(dir, 'electron'), 0o755)
    return { dir, ended: launchDesktop(join(dir, 'electron'), dir, { dir: pack }) }
  }

  test('knows the abort over chrome-sandbox, and gives the mend', async () => {
    const { dir, ended } = launched(
      'echo "The SUID sandbox helper binary was found, but is not configured correctly." >&2; exit 133',
    )
    expect(await ended).toEqual({
      obstacle: "Electron's sandbox is not set up on this system",
      mend: expect.stringContaining(`sudo chmod 4755 '${dir}/chrome-sandbox'`),
    })
  })

  test('gives the last words of a runtime that cannot start', async () => {
    const { ended } = launched('echo "libgtk-3.so.0: not found" >&2; exit 127')
    expect(await ended).toEqual({ obstacle: 'Electron did not start (libgtk-3.so.0: not found)' })
  })

  test('does not fall back once a window has opened, and passes the pack as one word', async () => {
    const pack = '/a b/$(c) "é"'
    const { dir, ended } = launched(
      `printf '%s\\n' "$@" > args; echo "${OPENED_LINE}"; exit 3`,
      pack,
    )
    expect(await ended).toEqual({ exitCode: 3 })
    const args = readFileSync(join(dir, 'args'), 'utf8').split('\n')
    expect(args).toContain(`--pack=${pack}`)
    expect(args.includes('--no-sandbox')).toBe(process.getuid() === 0)
  })
})

test('the runtime is looked for without loading its package', () => {
  const electron = {
    'node_modules/electron/package.json': '{}',
    'node_modules/electron/index.js': 'throw new Error("This would start the download.")',
  }
  expect(findRuntime(folderWith(electron), {})).toBeUndefined()
  const root = folderWith({
    ...electron,
    'node_modules/electron/path.txt': 'electron.exe',
    'node_modules/electron/dist/electron.exe': '',
  })
  expect(findRuntime(root, {})).toBe(join(root, 'node_modules/electron/dist/electron.exe'))
})

test("the native menu shows the page's commands, and leaves their keys to the page", () => {
  const chosen = []
  const save = {
    type: 'command',
    id: 'file.save',
    label: 'Save Cats & Dogs',
    accelerator: 'CmdOrCtrl+S',
    enabled: false,
  }
  const [file] = menuTemplate([{ label: 'File', entries: [save] }], (id) => chosen.push(id), false)
  expect(file).toMatchObject({
    label: '&File',
    submenu: [
      {
        label: 'Save Cats && Dogs',
        enabled: false,
        accelerator: 'CmdOrCtrl+S',
        registerAccelerator: false,
      },
      { type: 'separator' },
      { role: 'quit' },
    ],
  })
  file.submenu[0].click()
  expect(chosen).toEqual(['file.save'])
})
