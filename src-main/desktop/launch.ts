import { spawn } from 'node:child_process'
import { dirname, join } from 'node:path'
import type { Bookmark } from '../services/packs/pack-service'
import { OPENED_LINE, switchesFor } from './handshake'
import { sandboxSwitches } from './runtime'

export type Launched =
  /** The window opened, and has now been closed. */
  | { readonly exitCode: number }
  /** It never opened: the start of a sentence that says why, and perhaps a mend. */
  | { readonly obstacle: string; readonly mend?: string }

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const

/** Runs the desktop app to its end, from plain Node. */
export function launchDesktop(
  runtime: string,
  root: string,
  bookmark: Bookmark,
): Promise<Launched> {
  // An editor's terminal may have set this, and with it Electron is plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const args = [root, ...sandboxSwitches(), ...switchesFor(bookmark)]
  const child = spawn(runtime, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
  let opened = false
  let complaints = ''
  const stop = () => {
    opened = true
    child.kill()
  }
  child.stdout.on('data', (data) => (opened ||= String(data).includes(OPENED_LINE)))
  child.stderr.on('data', (data) => (opened ? process.stderr.write(data) : (complaints += data)))
  for (const signal of STOP_SIGNALS) process.once(signal, stop)

  return new Promise<Launched>((resolve) => {
    child.on('error', ({ message }) => resolve(obstacleIn(message, runtime)))
    child.on('close', (code) =>
      resolve(opened || code === 0 ? { exitCode: code ?? 0 } : obstacleIn(complaints, runtime)),
    )
  }).finally(() => STOP_SIGNALS.forEach((signal) => process.off(signal, stop)))
}

function obstacleIn(complaints: string, runtime: string): Launched {
  if (/chrome-sandbox|SUID sandbox|No usable sandbox/.test(complaints)) {
    const helper = `'${join(dirname(runtime), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
    return {
      obstacle: "Electron's sandbox is not set up on this system",
      mend: `For the desktop app, run once: sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
    }
  }
  if (/Missing X server|cannot open display/.test(complaints)) {
    return { obstacle: 'There is no display' }
  }
  const lastWords = complaints.trim().split('\n').at(-1)
  return { obstacle: `Electron did not start${lastWords ? ` (${lastWords})` : ''}` }
}
