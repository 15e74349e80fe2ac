import type { MessagePort } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { Builder } from './builder'

export function serveBuilder(port: MessagePort): void {
  createBirpc<object, Builder>(new Builder(), {
    post: (message) => port.postMessage(message),
    on: (receive) => port.on('message', receive),
    bind: 'functions',
  })
}
