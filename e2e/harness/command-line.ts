import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import type { EngineResult } from '../../engine/run/result'

export const ROOT = join(import.meta.dirname, '../..')

export const spawnGamewright = (
  args: readonly string[],
  env?: NodeJS.ProcessEnv,
  bin = join(ROOT, 'out/main/cli.cjs'),
) => spawn(process.execPath, [bin, ...args], { env: { ...process.env, ...env } })

/** Runs the built command line, which must succeed, and gives its result. */
export async function gamewright(...args: string[]): Promise<EngineResult> {
  const child = spawnGamewright(args)
  const [out, words] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  if (child.exitCode !== 0) throw new Error(`gamewright ${args.join(' ')} failed:\n${words}`)
  return JSON.parse(out.trim().split('\n').at(-1) ?? '')
}

/** Starts a command that serves until it is stopped, and gives the address that it prints. */
export async function serving(args: readonly string[], env?: NodeJS.ProcessEnv, bin?: string) {
  const child = spawnGamewright(args, env, bin)
  const closed = once(child, 'close')
  let words = ''
  const address = await new Promise<string>((resolve, reject) => {
    const listen = (data: Buffer) => {
      words += data.toString()
      const found = /http:\/\/127\.0\.0\.1:\S+(?=\s)/.exec(words)
      if (found) resolve(found[0])
    }
    child.stdout.on('data', listen)
    child.stderr.on('data', listen)
    void closed.then(() => reject(new Error(`gamewright ${args.join(' ')} ended:\n${words}`)))
  })
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    child.kill(signal)
    await closed
  }
  return { address, stop, words: () => words }
}
