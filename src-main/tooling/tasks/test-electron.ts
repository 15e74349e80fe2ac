import { hasDisplay, obtainRuntime } from '../../desktop/runtime'
import { ensureChromium } from '../ensure-chromium'
import { buildIfStale } from '../fresh-build'
import { runTool } from '../step'

function giveUp(why: string): never {
  console.error(why)
  process.exit(1)
}

export default function testElectron(args: string[]): void {
  if (!hasDisplay()) giveUp('There is no display. Try: xvfb-run -a npm run test:electron')
  if (!obtainRuntime(process.cwd(), console.error)) {
    giveUp('There is no Electron runtime. Name the folder of one in ELECTRON_OVERRIDE_DIST_PATH.')
  }
  buildIfStale()
  // An exported game is played in a browser, whichever host made it.
  ensureChromium()
  runTool('playwright', 'test', '--project=electron', ...args)
}
