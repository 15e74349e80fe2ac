import { Failure, messageOf } from '#engine/base/failure'

/** One end of a connection that carries plain data. */
export interface Channel {
  post(message: unknown): void
  on(receive: (message: unknown) => void): void
}

/** An Error loses its own fields on the way, so a refusal travels as data. */
export type Answer<Value = unknown> =
  | { readonly value: Value }
  | { readonly refusal: { code: string; message: string; hint: string | undefined } }

/** What the page calls. `job` numbers a call whose last argument was a Job. */
export interface ServerEnd {
  call(service: string, method: string, args: unknown[], job?: number): Promise<Answer>
  cancel(job: number): void
}

/** What the host calls. */
export interface ClientEnd {
  event(name: string, data: unknown): void
  progress(job: number, progress: unknown): void
}

export async function answerOf<Value>(work: () => Value): Promise<Answer<Awaited<Value>>> {
  try {
    return { value: await work() }
  } catch (error) {
    if (error instanceof Failure) {
      return { refusal: { code: error.code, message: error.message, hint: error.hint } }
    }
    const message = messageOf(error)
    return { refusal: { code: 'host.failed', message, hint: undefined } }
  }
}

export function valueOf<Value>(answer: Answer<Value>): Value {
  if ('value' in answer) return answer.value
  const { code, message, hint } = answer.refusal
  throw new Failure(code, message, hint)
}

/** An object on which every method goes to one function. Its caller vouches for the type. */
export const forwarding = <T extends object>(call: (method: string, args: unknown[]) => unknown) =>
  new Proxy({} as T, {
    get: (_, method) =>
      // With a `then` it would pass for a promise.
      typeof method === 'string' && method !== 'then'
        ? (...args: unknown[]) => call(method, args)
        : undefined,
  })
