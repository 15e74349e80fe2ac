import { ensureChromium } from '../ensure-chromium'
import { buildIfStale } from '../fresh-build'
import { runTool, timed } from '../step'

/** What takes minutes: the `*.slow.test.ts` files, and the journeys tagged `@slow`. */
export default function testSlow(): void {
  buildIfStale()
  ensureChromium()
  timed('Slow tests', () => runTool('vitest', 'run', '--project=slow'))
  timed('Slow journeys in a browser', () =>
    runTool('playwright', 'test', '--project=browser', '--grep=@slow'),
  )
}
