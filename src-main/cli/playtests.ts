import type { Diagnostic, Problem } from '#engine/base/diagnostic'
import { entryOf } from '#engine/base/records'
import { showValue } from '#engine/expr/text'
import { playtest } from '#engine/kit/documents/playtest'
import { diagnosticOf } from '#engine/run/result'
import { summarise } from '#engine/run/test-summary'
import { casesOf, planOf, type TestCase, type TestRun } from '#engine/run/test-cases'
import { Runner } from '../services/runs/runner'
import { spawnRunWorker } from '../services/runs/spawn'
import { isWorthReplaying, keepFailure } from './failure-replay'
import type { OpenedGame } from './open-game'
import type { Terminal } from './terminal'
import { sayLastTick } from './text-shot'

/** Of a playtest that fails on a thousand seeds, the first few tell the story. */
const MOST_REPLAYS_EACH = 3

export const playtestIds = ({ game }: OpenedGame): string[] =>
  game.all(playtest).map(({ id }) => id)

/** Plays the cases on all cores, tells how each playtest did, and keeps replays of the failures. */
export async function runPlaytests(
  opened: OpenedGame,
  cases: readonly TestCase[],
  terminal: Terminal,
  verifies = false,
) {
  const runner = new Runner(() => spawnRunWorker({}))
  let failed = 0
  try {
    const runs = await runner.test(opened.bundle, cases, {
      verifies,
      onProgress({ done, total, fresh }) {
        failed += fresh.filter(({ ok }) => !ok).length
        terminal.progress(done, total, failed > 0 ? `${failed} failed` : '')
      },
    })
    const byId = new Map<string, TestRun[]>()
    for (const run of runs) entryOf(byId, run.id, () => []).push(run)
    const files: string[] = []
    for (const [id, own] of byId) {
      terminal.say(headline(id, own))
      files.push(...(await keepFailures(opened, own, runner, terminal)))
    }
    const tests = runs.map(({ id, seed, ok, metrics }) => ({ id, seed, ok, metrics }))
    return { runs, tests, diagnostics: diagnosticsOf(runs, opened), files }
  } finally {
    await runner.dispose()
  }
}

/** The last level of `verify`: every playtest, and each again from its recording and through saves. */
export async function verifyPlaytests(opened: OpenedGame, terminal: Terminal) {
  const cases = casesOf(playtestIds(opened))
  const { tests, diagnostics, files } = await runPlaytests(opened, cases, terminal, true)
  return { tests, diagnostics, files }
}

function headline(id: string, runs: readonly TestRun[]): string {
  const { passed, metrics } = summarise(runs)
  const [only] = runs
  const count =
    only && runs.length === 1 ? `seed ${only.seed}` : `${passed} of ${runs.length} seeds`
  const measured = metrics.map(({ id: metric, mean, min, max }) => {
    const spread = min === max ? '' : ` (${showValue(min)} to ${showValue(max)})`
    return `, ${metric} ${showValue(mean)}${spread}`
  })
  return `${passed === runs.length ? 'pass' : 'FAIL'}  ${id}: ${count}${measured.join('')}`
}

/** Tests record nothing, for speed. A run is the same every time, so a failure is just played again. */
async function keepFailures(
  opened: OpenedGame,
  runs: readonly TestRun[],
  runner: Runner,
  terminal: Terminal,
): Promise<string[]> {
  const failures = runs.filter(({ problems }) => isWorthReplaying(problems))
  const files: string[] = []
  for (const failure of failures.slice(0, MOST_REPLAYS_EACH)) {
    const plan = planOf(failure)
    const { run } = await runner.ask('play', { bundle: opened.bundle, plan, keep: 'hashes' })
    if (failure === failures[0]) sayLastTick(opened, run, terminal)
    files.push(...(await keepFailure(opened, failure.id, run, terminal)))
  }
  return files
}

export const diagnosticIn = ({ id, seed }: TestRun, problem: Problem, { locate }: OpenedGame) =>
  diagnosticOf({ ...problem, message: `${id}, seed ${seed}: ${problem.message}` }, locate)

/** One mistake is one diagnostic, however many seeds and playtests it shows in. */
function diagnosticsOf(runs: readonly TestRun[], opened: OpenedGame): Diagnostic[] {
  const found = new Map<string, { first: Diagnostic; seeds: number[] }>()
  for (const run of runs) {
    for (const problem of run.problems) {
      const key = `${problem.severity === 'error' ? run.id : ''} ${problem.code} ${problem.site}`
      const fresh = () => ({ first: diagnosticIn(run, problem, opened), seeds: [] })
      entryOf(found, key, fresh).seeds.push(run.seed)
    }
  }
  return [...found.values()].map(({ first, seeds: [, ...others] }) =>
    others.length === 0 || first.severity === 'warning'
      ? first
      : { ...first, message: `${first.message} ${alsoOn(others)}` },
  )
}

const MOST_SEEDS_NAMED = 8

function alsoOn(seeds: readonly number[]): string {
  const named = seeds.slice(0, MOST_SEEDS_NAMED).join(', ')
  const more = seeds.length > MOST_SEEDS_NAMED ? ` and ${seeds.length - MOST_SEEDS_NAMED} more` : ''
  return `It also fails on ${seeds.length === 1 ? 'seed' : 'seeds'} ${named}${more}.`
}
