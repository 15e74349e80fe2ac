import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { parse, stringify } from 'devalue'
import { type WebSocket, WebSocketServer } from 'ws'
import { sha256Bytes } from '#engine/base/hash'
import type { Emit } from '../services/contract'
import { SOCKET_PATH } from '../services/rpc/bridge'
import { serve, type Served } from '../services/rpc/server'
import type { Channel } from '../services/rpc/wire'
import { listenOnLoopback, refuseStrangers, targetOf } from '../services/web/loopback'
import { plainReply } from '../services/web/site'
import { studioReply } from '../services/web/studio-page'

export interface BrowserHostOptions {
  readonly port: number
  /** The folder of the built renderer. */
  readonly renderer: string
  readonly createServices: (emit: Emit) => Served
  /** Left out, it is new at each launch. */
  readonly token?: string | undefined
}

export interface BrowserHost {
  /** With its token. */
  readonly address: string
  close(): Promise<void>
}

/** The scripts and styles are the same for everyone, and a page cannot put a token on them. */
const ASSET = /^\/assets\/[\w.-]+$/

const NO_TOKEN = plainReply(401, 'Open the whole address that Gamewright printed, token included.')

/** Serves the studio's page, and its services over a WebSocket. */
export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  const token = options.token ?? randomBytes(24).toString('base64url')
  const hasToken = (request: IncomingMessage) =>
    timingSafeEqual(sha256Bytes(targetOf(request).query.get('token') ?? ''), sha256Bytes(token))

  const loopback = await listenOnLoopback(options.port, (request) => {
    const { pathname } = targetOf(request)
    const allowed = ASSET.test(pathname) || hasToken(request)
    return allowed ? studioReply(options.renderer, pathname) : NO_TOKEN
  })

  const sockets = new WebSocketServer({
    noServer: true,
    path: SOCKET_PATH,
    verifyClient({ req }, verdict) {
      const refusal = refuseStrangers(req) ?? (hasToken(req) ? undefined : NO_TOKEN)
      verdict(!refusal, refusal?.status)
    },
  })
  const pages = new Set<Promise<void>>()
  loopback.server.on('upgrade', (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const dispose = serve(channelOver(socket), options.createServices)
      const ended = new Promise((closed) => socket.once('close', closed)).then(dispose)
      pages.add(ended)
      void ended.then(() => pages.delete(ended))
    }),
  )

  return {
    address: `${loopback.origin}/?token=${token}`,
    async close() {
      for (const socket of sockets.clients) socket.terminate()
      await Promise.all([...pages, loopback.close()])
    },
  }
}

function channelOver(socket: WebSocket): Channel {
  socket.on('error', () => socket.terminate())
  return {
    post: (message) => socket.send(stringify(message)),
    on: (receive) =>
      socket.on('message', (data: Buffer) => {
        const message = decode(data)
        if (message) receive(message)
        else socket.close(1007, 'That is not a message of the studio.')
      }),
  }
}

function decode(data: Buffer): unknown {
  try {
    return parse(data.toString())
  } catch {
    return undefined
  }
}
