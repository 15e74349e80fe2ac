import { contextBridge, ipcRenderer } from 'electron'
import { BRIDGE, IPC_CHANNEL, IPC_HELLO } from '#main/services/rpc/bridge'
import type { Channel } from '#main/services/rpc/wire'

const bridge: Channel = {
  post: (message) => ipcRenderer.send(IPC_CHANNEL, message),
  on: (receive) => void ipcRenderer.on(IPC_CHANNEL, (_, message) => receive(message)),
}

ipcRenderer.send(IPC_HELLO)
contextBridge.exposeInMainWorld(BRIDGE, bridge)
