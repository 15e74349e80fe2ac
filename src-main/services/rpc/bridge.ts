import type { Channel } from './wire'

/** The one IPC channel between a desktop window and the main process. */
export const IPC_CHANNEL = 'gamewright'

/** The preload puts a Channel on `window` under this name. */
export const BRIDGE = 'gamewrightBridge'

export type Bridged = { readonly [BRIDGE]?: Channel }

/** Where the browser host takes its socket. */
export const SOCKET_PATH = '/services'
