import type { Dispose } from '../signal'

const SLICE_MS = 12

/**
 * Does long work on the page's own thread a slice at a time, so that the window never waits.
 * `work` goes on while `hasTime()`, and says whether it has finished.
 */
export function inSlices(work: (hasTime: () => boolean) => boolean): Dispose {
  // A message, unlike a timer, is not slowed in a window that is out of sight.
  const { port1, port2 } = new MessageChannel()
  port1.addEventListener('message', () => {
    const deadline = performance.now() + SLICE_MS
    if (work(() => performance.now() < deadline)) port1.close()
    else port2.postMessage(undefined)
  })
  port1.start()
  port2.postMessage(undefined)
  return () => port1.close()
}
