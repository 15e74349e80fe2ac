import { buildBenchmarks } from '../build-benchmarks'
import { ensureChromium } from '../ensure-chromium'
import { buildIfStale } from '../fresh-build'
import { runScript, runTool, timed } from '../step'

/** Every check, the quickest first. */
export default function check(): void {
  // With this set, a generated file that is missing fails its test, where it would be written.
  process.env.CI ??= '1'
  timed('Format', () => runTool('oxfmt', '--check'))
  timed('Lint', () => runScript('lint'))
  timed('Types', () => runScript('typecheck'))
  timed('Build', buildIfStale)
  timed('Build of the benchmarks', buildBenchmarks)
  ensureChromium()
  timed('Unit tests and generated files', () => runScript('test:unit'))
  timed('Journeys in a browser', () =>
    runTool('playwright', 'test', '--project=browser', '--grep-invert=@slow'),
  )
}
