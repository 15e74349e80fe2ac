import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import { Failure } from '#engine/base/failure'
import { required } from '#engine/base/invariant'
import { errnoOf } from '../files/disk-failure'
import { plainReply, type Reply } from './site'

export interface Loopback {
  readonly server: Server
  /** Such as `http://127.0.0.1:4000`. */
  readonly origin: string
  close(): Promise<void>
}

/** `gamewright play --tour` puts the whole tour in the address. */
const MOST_HEADER_BYTES = 1 << 20

/** Any port will do, since a tunnel or a container may forward from another. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/

/** A site elsewhere can point its own name at loopback, or send its pages' requests there. */
export function refuseStrangers({ headers: { host, origin } }: IncomingMessage): Reply | undefined {
  if (!LOOPBACK_HOST.test(host ?? '')) {
    return plainReply(403, 'Gamewright answers only at 127.0.0.1 or localhost.')
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return plainReply(403, 'Gamewright does not answer the pages of other sites.')
  }
  return undefined
}

/** Splits a request's target by hand, because as a URL `//x` would name a host. */
export function targetOf({ url = '/' }: IncomingMessage) {
  const [pathname = '/', ...query] = url.split('?')
  return { pathname, query: new URLSearchParams(query.join('?')) }
}

/** Serves this machine alone. Port 0 picks a free one. */
export async function listenOnLoopback(
  port: number,
  answer: (request: IncomingMessage) => Promise<Reply> | Reply,
): Promise<Loopback> {
  const server = createServer({ maxHeaderSize: MOST_HEADER_BYTES }, (request, response) => {
    void Promise.resolve(refuseStrangers(request) ?? answer(request)).then((reply) => {
      const length = Buffer.byteLength(reply.body)
      response.writeHead(reply.status, { 'Content-Length': length, ...reply.headers })
      response.end(reply.body)
    })
  })
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const why = errnoOf(error) === 'EADDRINUSE' ? 'is in use' : `cannot be used (${errnoOf(error)})`
    const hint = 'Name another with --port, or 0 for any that is free.'
    throw new Failure('host.port', `Port ${port} ${why}.`, hint)
  })
  const address = server.address()
  const bound = required(typeof address === 'object' ? address?.port : undefined, 'port')
  return {
    server,
    origin: `http://127.0.0.1:${bound}`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed())
        server.closeAllConnections()
      }),
  }
}
