import { ensureChromium } from '../ensure-chromium'
import { buildIfStale } from '../fresh-build'
import { runTool } from '../step'

export default function testSlow(args: string[]): void {
  buildIfStale()
  ensureChromium()
  runTool('vitest', 'run', '--project=slow', ...args)
}
