import type { Worker } from 'node:worker_threads'
import { Failure } from '#engine/base/failure'
import type { Complaint } from '#engine/base/diagnostic'
import type { Job } from '../rpc/job'

/** What a worker sends back: any number of reports, and then one of the others. */
export type Reply =
  | { readonly progress: unknown }
  | { readonly answer: unknown }
  | { readonly refused: Complaint }
  | { readonly fault: string }

export const isDeath = (error: unknown): error is Failure =>
  error instanceof Failure && error.code === 'run.worker_died'

const cancelled = () => new Failure('run.cancelled', 'The run was cancelled.')

const died = (why: string) =>
  new Failure(
    'run.worker_died',
    `The thread that played the run stopped: ${why}`,
    'Another has taken its place, so you can run it again.',
  )

/**
 * Worker threads that each take one task at a time. They start when they are needed, so one that
 * died, or was ended to cancel its task, is replaced by the next task to come.
 */
export class Pool {
  private readonly workers = new Set<Worker>()
  private readonly idle: Worker[] = []
  private readonly waiting: (() => void)[] = []
  private busy = 0
  private isDisposed = false

  constructor(
    private readonly spawn: () => Worker,
    readonly size: number,
  ) {}

  async run(task: unknown, job: Job<unknown> = {}): Promise<unknown> {
    if (this.busy < this.size) this.busy++
    else await new Promise<void>((turn) => this.waiting.push(turn))
    try {
      if (this.isDisposed || job.signal?.aborted) throw cancelled()
      return await this.ask(this.idle.pop() ?? this.start(), task, job)
    } finally {
      const next = this.waiting.shift()
      if (next) next()
      else this.busy--
    }
  }

  async dispose(): Promise<void> {
    this.isDisposed = true
    await Promise.all([...this.workers].map((worker) => worker.terminate()))
  }

  private start(): Worker {
    const worker = this.spawn()
    const forget = () => {
      this.workers.delete(worker)
      if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1)
    }
    this.workers.add(worker)
    return worker.on('error', forget).on('exit', forget)
  }

  private ask(worker: Worker, task: unknown, { onProgress, signal }: Job<unknown>) {
    return new Promise((resolve, reject) => {
      const end = () => {
        worker.off('message', onReply).off('error', onError).off('exit', onExit)
        signal?.removeEventListener('abort', onAbort)
      }
      const lose = (failure: Failure) => {
        end()
        void worker.terminate()
        reject(failure)
      }
      const onAbort = () => lose(cancelled())
      const onError = ({ message }: Error) => lose(died(message))
      const onExit = (status: number) =>
        lose(this.isDisposed ? cancelled() : died(`it ended with status ${status}.`))
      const onReply = (reply: Reply) => {
        if ('progress' in reply) return onProgress?.(reply.progress)
        end()
        this.idle.push(worker)
        if ('answer' in reply) return resolve(reply.answer)
        if ('fault' in reply) return reject(new Error(reply.fault))
        reject(new Failure(reply.refused.code, reply.refused.message, reply.refused.hint))
      }
      worker.on('message', onReply).on('error', onError).on('exit', onExit)
      signal?.addEventListener('abort', onAbort)
      worker.postMessage(task)
    })
  }
}
