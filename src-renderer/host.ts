import { parse, stringify } from 'devalue'
import type { Host } from '#main/services/contract'
import { BRIDGE, type Bridged, SOCKET_PATH } from '#main/services/rpc/bridge'
import { connect } from '#main/services/rpc/client'

declare global {
  interface Window extends Bridged {}
}

function overSocket(): Host {
  const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}${location.search}`)
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve))
  const { host, close } = connect(
    {
      post(message) {
        const text = stringify(message)
        void opened.then(() => socket.send(text))
      },
      on: (receive) => socket.addEventListener('message', ({ data }) => receive(parse(data))),
    },
    { hasWindow: false },
  )
  socket.addEventListener('close', close)
  return host
}

const bridge = window[BRIDGE]

/** The process behind this page, be it the desktop app or the browser host. Ready at once. */
export const host: Host = bridge ? connect(bridge, { hasWindow: true }).host : overSocket()
