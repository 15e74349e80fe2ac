import { Worker } from 'node:worker_threads'
import { afterEach, expect, test } from 'vitest'
import { Runner } from './runner'

// A stand-in for the engine on real threads: seed 13 kills its worker, and seed 99 never ends.
const SCRIPT = `
  const { parentPort, threadId } = require('node:worker_threads')
  parentPort.on('message', ({ name, given }) => {
    if (given === 'refuse') return parentPort.postMessage({ refused: { code: 'replay.newer', message: 'No.' } })
    for (const { id, seed } of given.cases ?? []) {
      if (seed === 13) process.exit(3)
      if (seed === 99) for (;;);
      parentPort.postMessage({ progress: { id, seed, ok: true, threadId } })
    }
    if (given === 'crash') throw new Error('out of memory')
    parentPort.postMessage({ answer: threadId })
  })`

let runner
const workers = []
function start() {
  workers.length = 0
  const spawn = () => {
    workers.push(new Worker(SCRIPT, { eval: true }))
    return workers.at(-1)
  }
  return (runner = new Runner(spawn, 2))
}
const cases = (...seeds) => seeds.map((seed) => ({ id: 'test.a', seed }))
const range = (first, length) => Array.from({ length }, (_, i) => first + i)

afterEach(() => runner.dispose())

test('cases are spread over the threads, counted as they end, and answered in order', async () => {
  const done = []
  const runs = await start().test({}, cases(...range(100, 200)), {
    onProgress: (each) => done.push(each.done),
  })
  expect(runs.map(({ seed }) => seed)).toEqual(range(100, 200))
  expect(new Set(runs.map(({ threadId }) => threadId)).size).toBe(2)
  expect(done).toEqual(range(1, 200))
})

test('a case that kills its worker fails by name, and all the others are still played', async () => {
  const runs = await start().test({}, cases(...range(1, 80)))
  expect(runs).toHaveLength(80)
  expect(runs.filter(({ ok }) => !ok)).toMatchObject([
    { seed: 13, problems: [{ code: 'run.worker_died' }] },
  ])
})

test('a worker that dies on a single run is reported and replaced', async () => {
  const first = await start().ask('readReplay', '')
  await expect(runner.ask('readReplay', 'crash')).rejects.toMatchObject({
    code: 'run.worker_died',
    message: expect.stringContaining('out of memory'),
  })
  expect(await runner.ask('readReplay', '')).not.toBe(first)
})

test('a refusal keeps its code, and its worker', async () => {
  await expect(start().ask('readReplay', 'refuse')).rejects.toMatchObject({ code: 'replay.newer' })
  await runner.ask('readReplay', '')
  expect(workers).toHaveLength(1)
})

test('tests that never end do not hold up a single run, and can be cancelled', async () => {
  const stop = new AbortController()
  const endless = start().test({}, cases(99, 99, 99), { signal: stop.signal })
  expect(await runner.ask('readReplay', '')).toBeTypeOf('number')
  stop.abort()
  await expect(endless).rejects.toMatchObject({ code: 'run.cancelled' })
  expect(await runner.test({}, cases(1))).toMatchObject([{ ok: true }])
})

test('disposing ends every thread, and what they were doing', async () => {
  const endless = start()
    .test({}, cases(99))
    .catch(({ code }) => code)
  await runner.ask('readReplay', '')
  await runner.dispose()
  expect(await endless).toBe('run.cancelled')
  expect(workers.map(({ threadId }) => threadId)).toEqual([-1, -1])
})
