// How every benchmark takes its figures.
import { spawnSync } from 'node:child_process'

/** On a busy machine only processor time means much. It counts every thread, the compiler's too. */
export const BY_CPU = process.argv.includes('--cpu')

export const CLI = 'out/main/cli.cjs'

function nowMs(): number {
  if (!BY_CPU) return performance.now()
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export function timed(work: () => unknown): number {
  const start = nowMs()
  work()
  return nowMs() - start
}

/** The milliseconds of each of so many tries. */
export const sample = (count: number, work: (index: number) => unknown): number[] =>
  Array.from({ length: count }, (_, index) => timed(() => work(index)))

export const percentile = (numbers: readonly number[], share: number): number =>
  numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)] ?? NaN

export const median = (numbers: readonly number[]): number => percentile(numbers, 0.5)

/** The median of each. They take turns, so that a slow moment of the machine falls on all alike. */
export function sideBySide(rounds: number, measures: readonly (() => number)[]): number[] {
  const taken = Array.from({ length: rounds }, () => measures.map((measure) => measure()))
  return measures.map((_, index) => median(taken.map((round) => round[index] ?? NaN)))
}

export function heldMb(): number {
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

export const isInstalled = (program: string): boolean =>
  spawnSync(program, ['--version']).error === undefined

/** A setting such as NODE_EXTRA_CA_CERTS makes every start of Node slower, which flatters a ratio. */
const bareEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
)

/** Runs a program, which must succeed, and times the whole of its process. */
export function runProcess(command: readonly string[], env?: NodeJS.ProcessEnv, cwd?: string) {
  const timer = ['bash', '-c', 'TIMEFORMAT="%3U %3S"; time "$@"', 'bash']
  const [program = '', ...args] = BY_CPU ? [...timer, ...command] : command
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...bareEnv, ...env },
    cwd,
  })
  const elapsedMs = performance.now() - start
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`)
  const [user = NaN, system = NaN] = stderr.trim().split(/\s/).slice(-2).map(Number)
  return { ms: BY_CPU ? (user + system) * 1000 : elapsedMs, elapsedMs, stdout }
}

export const runNode = (...args: string[]) => runProcess([process.execPath, ...args])
