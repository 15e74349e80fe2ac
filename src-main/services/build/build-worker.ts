import { parentPort } from 'node:worker_threads'
import { serveBuilder } from './serve-builder'

if (parentPort) serveBuilder(parentPort)
