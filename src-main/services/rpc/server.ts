import { createBirpc } from 'birpc'
import { Failure } from '#engine/base/failure'
import type { Emit, Job } from '../contract'
import { answerOf, type Channel, type ClientEnd, type ServerEnd } from './wire'

export interface Served {
  /** By the names that they have on the Host. */
  readonly services: object
  dispose(): Promise<void>
}

/** Serves one page. Returns what to call when that page is gone. */
export function serve(channel: Channel, create: (emit: Emit) => Served): () => Promise<void> {
  const jobs = new Map<number, AbortController>()

  async function call(service: string, method: string, args: unknown[], id?: number) {
    const owner = member(served.services, service)
    const run = member(owner, method)
    if (typeof run !== 'function') {
      throw new Failure('host.unknown_call', `This host has no ${service}.${method}.`)
    }
    if (id === undefined) return Reflect.apply(run, owner, args)
    const controller = new AbortController()
    const job: Job<unknown> = {
      signal: controller.signal,
      onProgress: (progress) => {
        if (!rpc.$closed) void rpc.progress(id, progress)
      },
    }
    jobs.set(id, controller)
    try {
      return await Reflect.apply(run, owner, [...args, job])
    } finally {
      jobs.delete(id)
    }
  }

  const rpc = createBirpc<ClientEnd, ServerEnd>(
    {
      call: (...request) => answerOf(() => call(...request)),
      cancel: (id) => jobs.get(id)?.abort(),
    },
    { ...channel, eventNames: ['event', 'progress'], timeout: -1 },
  )
  const served = create((name, data) => {
    if (!rpc.$closed) void rpc.event(name, data)
  })

  return () => {
    rpc.$close()
    for (const controller of jobs.values()) controller.abort()
    return served.dispose()
  }
}

/** What every object inherits, such as `constructor`, is no part of the contract. */
export const member = (owner: unknown, name: string): unknown =>
  typeof owner === 'object' && owner !== null && !(name in Object.prototype)
    ? Reflect.get(owner, name)
    : undefined
