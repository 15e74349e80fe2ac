import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import sirv from 'sirv'

/** A plain file server that knows nothing of Gamewright. */
export async function serveStatic(dir: string) {
  const server = createServer(sirv(dir, { dev: true }))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    address: `http://127.0.0.1:${port}/`,
    close: () => server.close().closeAllConnections(),
  }
}
