import { on, once } from 'node:events'
import { WebSocket } from 'ws'
import type { App } from './app'

export interface HostHoldings {
  readonly threads: number
  readonly watchers: number
  /** Of its main thread and its workers together, after collecting garbage in each. */
  readonly heapBytes: number
}

const COLLECT = 'HeapProfiler.collectGarbage'
const WATCHERS = `process.report.getReport().libuv.filter(({ type }) => type === 'fs_event').length`

/** Asks the process of a studio that was launched with `inspect` what it holds. */
export async function hostHoldings({ inspector = '' }: App): Promise<HostHoldings> {
  const socket = new WebSocket(inspector)
  await once(socket, 'open')
  const messages = on(socket, 'message')
  const workers: string[] = []
  let id = 0

  async function ask(method: string, params = {}, sessionId?: string) {
    const request = JSON.stringify({ id: ++id, method, params })
    const relayed = { sessionId, message: request }
    const relay = { id: -id, method: 'NodeWorker.sendMessageToWorker', params: relayed }
    socket.send(sessionId === undefined ? request : JSON.stringify(relay))
    for (;;) {
      const told = JSON.parse(String((await messages.next()).value[0]))
      if (told.method === 'NodeWorker.attachedToWorker') workers.push(told.params.sessionId)
      const isRelayed = told.method === 'NodeWorker.receivedMessageFromWorker'
      const answer = isRelayed ? JSON.parse(told.params.message) : told
      if (answer.error) throw new Error(`${method}: ${answer.error.message}`)
      if (answer.id === id) return answer.result
    }
  }

  try {
    await ask('NodeWorker.enable', { waitForDebuggerOnStart: false })
    const { result } = await ask('Runtime.evaluate', { expression: WATCHERS })
    let heapBytes = 0
    for (const thread of [undefined, ...workers]) {
      await ask(COLLECT, {}, thread)
      heapBytes += (await ask('Runtime.getHeapUsage', {}, thread)).usedSize
    }
    return { threads: workers.length, watchers: result.value, heapBytes }
  } finally {
    socket.close()
  }
}
