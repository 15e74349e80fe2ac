import { availableParallelism } from 'node:os'
import type { Worker } from 'node:worker_threads'
import type { Failure } from '#engine/base/failure'
import { clamp } from '#engine/base/maths'
import type { Bundle } from '#engine/pack/bundle'
import type { TestCase, TestRun } from '#engine/run/test-cases'
import type { Job } from '../rpc/job'
import type { TestProgress } from './contract'
import { isDeath, Pool } from './pool'
import type { Tasks } from './tasks'

type Given<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0]
type Progress<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, (progress: infer Reported) => void] ? Reported : never
type Answer<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>

/** A bundle is sent with each batch, so batches are not too small; nor so large that a core idles. */
const LARGEST_BATCH = 32
const BATCHES_PER_CORE = 4

/** Headless runs on worker threads. Single runs have threads of their own, and never wait for tests. */
export class Runner {
  private readonly singles: Pool
  private readonly batches: Pool

  constructor(spawn: () => Worker, cores = availableParallelism()) {
    this.singles = new Pool(spawn, 2)
    this.batches = new Pool(spawn, cores)
  }

  ask<Name extends keyof Tasks>(name: Name, given: Given<Name>, job?: Job<Progress<Name>>) {
    return askOf(this.singles, name, given, job)
  }

  /** Plays the cases on all cores. A case that kills its worker fails, and the rest go on. */
  async test(
    bundle: Bundle,
    cases: readonly TestCase[],
    { onProgress, signal, verifies = false }: Job<TestProgress> & { verifies?: boolean } = {},
  ): Promise<TestRun[]> {
    const { batches } = this
    const runs: TestRun[] = []
    let dealt = 0
    let done = 0

    const playBatch = async (from: number, to: number) => {
      let next = from
      const report = (run: TestRun) => {
        runs[next++] = run
        onProgress?.({ done: ++done, total: cases.length, fresh: [run] })
      }
      for (let first = cases[next]; first && next < to; first = cases[next]) {
        const given = { bundle, cases: cases.slice(next, to), verifies }
        await askOf(batches, 'test', given, { onProgress: report, signal }).catch(
          (error: unknown) => {
            const fatal = next < to ? cases[next] : undefined
            if (!isDeath(error)) throw error
            if (fatal) report(lostRun(fatal, error))
          },
        )
      }
    }
    const work = async () => {
      while (dealt < cases.length) {
        const share = (cases.length - dealt) / (batches.size * BATCHES_PER_CORE)
        const from = dealt
        dealt += clamp(Math.floor(share), 1, LARGEST_BATCH)
        await playBatch(from, dealt)
      }
    }
    // Once one of them has failed, the others are dealt no more.
    await Promise.all(Array.from({ length: batches.size }, work)).finally(() => (dealt = Infinity))
    return runs
  }

  async dispose(): Promise<void> {
    await Promise.all([this.singles.dispose(), this.batches.dispose()])
  }
}

/** The one place where what a worker sends is taken to have its task's types. */
const askOf = <Name extends keyof Tasks>(
  pool: Pool,
  name: Name,
  given: Given<Name>,
  job?: Job<Progress<Name>>,
) => pool.run({ name, given }, job as Job<unknown>) as Promise<Answer<Name>>

function lostRun({ id, seed = 0, knob }: TestCase, { code, message, hint }: Failure): TestRun {
  const problems = [{ severity: 'error', code, message, hint, site: `${id}#` } as const]
  return { id, seed, knob, ok: false, metrics: {}, ticks: 0, outcome: null, problems }
}
