import { ensureChromium } from '../ensure-chromium'
import { buildIfStale } from '../fresh-build'
import { runTool } from '../step'

export default function testBrowser(args: string[]): void {
  buildIfStale()
  ensureChromium()
  runTool('playwright', 'test', '--project=browser', ...args)
}
