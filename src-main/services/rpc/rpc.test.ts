import { MessageChannel } from 'node:worker_threads'
import { expect, onTestFinished, test } from 'vitest'
import { Failure } from '#engine/base/failure'
import { connect } from './client'
import { serve } from './server'

function connected(services) {
  const { port1, port2 } = new MessageChannel()
  const over = (port) => ({ post: (m) => port.postMessage(m), on: (fn) => port.on('message', fn) })
  onTestFinished(() => port1.close())
  const hangUp = serve(over(port2), () => ({ services, dispose: async () => {} }))
  return { ...connect(over(port1), { hasWindow: false }), hangUp }
}

const untilCancelled = (_, { onProgress, signal }) =>
  new Promise((resolve) => {
    signal.addEventListener('abort', () => resolve('cancelled'))
    onProgress({ steps: 1 })
  })

test('a refusal arrives as a Failure, with its code and hint', async () => {
  const read = () => Promise.reject(new Failure('file.outside', 'No.', 'Try this.'))
  const refusal = await connected({ files: { read } })
    .host.files.read('a')
    .catch((error) => error)
  expect(refusal).toBeInstanceOf(Failure)
  expect(refusal).toMatchObject({ code: 'file.outside', message: 'No.', hint: 'Try this.' })
})

test('a job reports its progress and can be cancelled', async () => {
  const { host } = connected({ runs: { play: untilCancelled } })
  const cancel = new AbortController()
  const seen = []
  const onProgress = (progress) => {
    seen.push(progress)
    cancel.abort()
  }
  expect(await host.runs.play({}, { onProgress, signal: cancel.signal })).toBe('cancelled')
  expect(seen).toEqual([{ steps: 1 }])
})

test('the jobs of a page that is gone are cancelled', async () => {
  const ends = []
  const play = (...args) => untilCancelled(...args).then((end) => ends.push(end))
  const { host, hangUp } = connected({ runs: { play } })
  await new Promise((onProgress) => void host.runs.play({}, { onProgress }))
  await hangUp()
  await expect.poll(() => ends).toEqual(['cancelled'])
})

test.each(['missing', 'constructor', 'toString'])('files.%s is no call', async (name) => {
  await expect(connected({ files: {} }).host.files[name]()).rejects.toMatchObject({
    code: 'host.unknown_call',
  })
})

test('losing the host fails the calls under way and those after', async () => {
  const { host, close } = connected({ files: { list: () => new Promise(() => {}) } })
  const heard = []
  host.on('disconnected', () => heard.push('disconnected'))
  const pending = host.files.list()
  close()
  await expect(pending).rejects.toMatchObject({ code: 'host.disconnected' })
  await expect(host.files.list()).rejects.toMatchObject({ code: 'host.disconnected' })
  expect(heard).toEqual(['disconnected'])
})
