import { createBirpc } from 'birpc'
import { Failure } from '#engine/base/failure'
import type { Host, HostEvents, Job } from '../contract'
import { type Channel, type ClientEnd, forwarding, type ServerEnd, valueOf } from './wire'

export interface Connection {
  readonly host: Host
  /** Fails every call under way or to come, and says `disconnected`. */
  readonly close: () => void
}

const isJob = (last: unknown): last is Job<unknown> =>
  typeof last === 'object' && last !== null && ('onProgress' in last || 'signal' in last)

const gone = () =>
  new Failure(
    'host.disconnected',
    'The studio has lost touch with Gamewright.',
    'Start it again. It kept the unsaved text that it had seen.',
  )

/** The page's end of the contract. */
export function connect(channel: Channel, { hasWindow }: { hasWindow: boolean }): Connection {
  const listeners = new Set<{ name: string; listener: (data: never) => void }>()
  const jobs = new Map<number, Job<unknown>>()
  let jobCount = 0

  const event = (name: string, data: unknown) => {
    for (const each of listeners) if (each.name === name) each.listener(data as never)
  }
  const rpc = createBirpc<ServerEnd, ClientEnd>(
    { event, progress: (job, progress) => jobs.get(job)?.onProgress?.(progress) },
    {
      // A call that was on its way out at the close is not among those that birpc fails.
      post: (message): unknown => (rpc.$closed ? Promise.reject(gone()) : channel.post(message)),
      on: (receive) => channel.on(receive),
      eventNames: ['cancel'],
      timeout: -1,
    },
  )

  async function call(name: string, method: string, args: unknown[]): Promise<unknown> {
    if (rpc.$closed) throw gone()
    const job = args.at(-1)
    if (!isJob(job)) return valueOf(await rpc.call(name, method, args))
    const id = ++jobCount
    const cancel = () => {
      if (!rpc.$closed) void rpc.cancel(id)
    }
    jobs.set(id, job)
    job.signal?.addEventListener('abort', cancel)
    try {
      const answer = rpc.call(name, method, args.slice(0, -1), id)
      if (job.signal?.aborted) cancel()
      return valueOf(await answer)
    } finally {
      jobs.delete(id)
      job.signal?.removeEventListener('abort', cancel)
    }
  }

  const service = <T extends object>(name: keyof Host) =>
    forwarding<T>((method, args) => call(name, method, args))

  return {
    host: {
      packs: service('packs'),
      folders: service('folders'),
      settings: service('settings'),
      files: service('files'),
      history: service('history'),
      build: service('build'),
      language: service('language'),
      runs: service('runs'),
      imports: service('imports'),
      exports: service('exports'),
      window: hasWindow ? service<NonNullable<Host['window']>>('window') : undefined,
      on(name, listener) {
        const entry = { name, listener }
        listeners.add(entry)
        return () => void listeners.delete(entry)
      },
    },
    close() {
      rpc.$close(gone())
      event('disconnected' satisfies keyof HostEvents, undefined)
    },
  }
}
