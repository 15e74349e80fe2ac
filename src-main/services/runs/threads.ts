import { Runner } from './runner'
import createWorker from './worker?nodeWorker'

/** A Runner on real threads. Dispose of it, or they keep the process alive. */
export const createRunner = (): Runner => new Runner(() => createWorker({}))
