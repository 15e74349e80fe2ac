import { spawnSync } from 'node:child_process'

/** Runs a program in view. If it fails, so does this process. */
export function run(program: string, args: readonly string[], env?: NodeJS.ProcessEnv): void {
  const { status, error } = spawnSync(program, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  if (error) console.error(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** Goes through npm's own script, since on Windows `npm` cannot be started without a shell. */
function npm(...args: string[]): void {
  const script = process.env.npm_execpath
  if (script) run(process.execPath, [script, ...args])
  else run('npm', args)
}

export const runScript = (name: string): void => npm('run', '--silent', name)

export const runTool = (...args: string[]): void => npm('exec', '--no', '--', ...args)

export function timed(title: string, work: () => void): void {
  console.error(`\n▶ ${title}`)
  const start = performance.now()
  work()
  console.error(`✓ ${title} (${Math.round((performance.now() - start) / 1000)} s)`)
}
