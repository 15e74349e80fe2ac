import { once } from 'node:events'
import { get } from 'node:http'
import { join } from 'node:path'
import { parse, stringify } from 'devalue'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { folderWith } from '../services/rig'
import { connect } from '../services/rpc/client'
import { startBrowserHost } from './browser-host'

async function started(port = 0) {
  const around = folderWith({
    'page/index.html': 'page',
    'page/assets/a.js': '',
    'secret.txt': 's',
  })
  const services = { files: { readBytes: (...args) => args } }
  const host = await startBrowserHost({
    port,
    renderer: join(around, 'page'),
    createServices: () => ({ services, dispose: async () => {} }),
  })
  onTestFinished(() => host.close())
  const url = new URL(host.address)

  async function fetchPage(path, headers = {}) {
    const [response] = await once(
      get({ host: url.hostname, port: url.port, path, headers }),
      'response',
    )
    return response.resume()
  }
  const openSocket = (query, headers = {}) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://${url.host}/services${query}`, { headers })
      socket.on('open', () => resolve(socket))
      socket.on('unexpected-response', (_, response) => resolve(response.resume().statusCode))
    })
  return { url, fetchPage, openSocket }
}

test('each launch has its own token, on loopback', async () => {
  const [one, two] = [(await started()).url, (await started()).url]
  expect(one.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}$/)
  expect(one.search).not.toBe(two.search)
})

test('the page is served with its token, under a policy that runs no other script', async () => {
  const { url, fetchPage } = await started()
  const { statusCode, headers } = await fetchPage(`/${url.search}`)
  expect([statusCode, headers['content-type']]).toEqual([200, 'text/html'])
  expect(headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';")
  expect(headers['referrer-policy']).toBe('no-referrer')
})

test.each(['', '?token=', '?token=wrong'])(
  'the query "%s" gets neither page nor socket',
  async (query) => {
    const { fetchPage, openSocket } = await started()
    expect((await fetchPage(`/${query}`)).statusCode).toBe(401)
    expect((await fetchPage(`/assets/../index.html${query}`)).statusCode).toBe(401)
    expect(await openSocket(query)).toBe(401)
  },
)

test.each([
  { Host: 'studio.example' },
  { Host: 'localhost.example' },
  { Origin: 'https://studio.example' },
  { Origin: 'http://127.0.0.1:1' },
  { Origin: 'null' },
])('a request with %o is refused, token and all', async (headers) => {
  const { url, fetchPage, openSocket } = await started()
  expect((await fetchPage(`/${url.search}`, headers)).statusCode).toBe(403)
  expect((await fetchPage('/assets/a.js', headers)).statusCode).toBe(403)
  expect(await openSocket(url.search, headers)).toBe(403)
})

test('a page that comes through a forwarded port is served', async () => {
  const { url, openSocket } = await started()
  const headers = { Host: 'localhost:9000', Origin: 'http://localhost:9000' }
  expect(await openSocket(url.search, headers)).toBeInstanceOf(WebSocket)
})

test.each(['/../secret.txt', '/%2e%2e/secret.txt', '/..%2fsecret.txt', '/%', '/%00'])(
  '%s is not found',
  async (path) => {
    const { url, fetchPage } = await started()
    expect((await fetchPage(path + url.search)).statusCode).toBe(404)
  },
)

test('a port in use is an error that names it', async () => {
  const { port } = (await started()).url
  await expect(started(Number(port))).rejects.toThrow(`Port ${port} is in use.`)
})

test('the socket carries bytes, maps, a BOM and minus zero as they are', async () => {
  const { url, openSocket } = await started()
  const socket = await openSocket(url.search)
  const channel = {
    post: (message) => socket.send(stringify(message)),
    on: (receive) => socket.on('message', (data) => receive(parse(String(data)))),
  }
  const sent = [new Uint8Array([0, 255]), new Map([[1, new Float64Array([0.1])]]), '\uFEFFa', -0]
  expect(await connect(channel, { hasWindow: false }).host.files.readBytes(...sent)).toEqual(sent)
})

test('nonsense closes its socket, and the host goes on', async () => {
  const { url, openSocket } = await started()
  const socket = await openSocket(url.search)
  socket.send('{nonsense')
  expect((await once(socket, 'close'))[0]).toBe(1007)
  expect(await openSocket(url.search)).toBeInstanceOf(WebSocket)
})
