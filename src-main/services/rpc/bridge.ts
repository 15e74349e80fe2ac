import type { Channel } from './wire'

/** Carries every call and event between a desktop window and the main process. */
export const IPC_CHANNEL = 'gamewright'

/** The preload's first word: a new page has loaded, and the one before it is gone. */
export const IPC_HELLO = 'gamewright:hello'

/** The preload puts a Channel on `window` under this name. */
export const BRIDGE = 'gamewrightBridge'

export type Bridged = { readonly [BRIDGE]?: Channel }

/** Where the browser host takes its socket. */
export const SOCKET_PATH = '/services'
