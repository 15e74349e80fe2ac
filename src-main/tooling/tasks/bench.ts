import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { buildIfStale } from '../fresh-build'
import { run, runTool } from '../step'

/**
 * Runs each benchmark, or those named, bundled as the product is and in a process of its own. They
 * print one Markdown table between them. `--cpu` measures processor time in place of the clock's.
 */
export default function bench(args: string[]): void {
  const flags = args.filter((arg) => arg === '--cpu')
  const names = args.filter((arg) => arg !== '--cpu')
  buildIfStale()
  runTool('electron-vite', 'build', '--mode=bench', '--ignoreConfigWarning', '--logLevel=warn')
  const all = readdirSync('out/bench').flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? [])
  const unknown = names.find((name) => !all.includes(name))
  if (unknown) {
    console.error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`)
    process.exit(2)
  }
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`)
  console.log('| Work | Target | Figure | Met |\n| --- | --- | --- | --- |')
  for (const name of names.length > 0 ? names : all) {
    run(process.execPath, ['--expose-gc', `out/bench/${name}.bench.js`, ...flags])
  }
}
