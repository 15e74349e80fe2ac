import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { buildBenchmarks } from '../build-benchmarks'
import { buildIfStale } from '../fresh-build'
import { run } from '../step'

/**
 * Runs the benchmarks that are named, or else all but the slow, each in a process of its own. They
 * print one Markdown table between them. `--cpu` measures processor time in place of the clock's.
 */
export default function bench(args: string[]): void {
  const flags = args.filter((arg) => arg === '--cpu')
  const names = args.filter((arg) => arg !== '--cpu')
  buildIfStale()
  buildBenchmarks()
  const files = readdirSync('out/bench').filter((file) => file.endsWith('.bench.js'))
  const nameOf = (file: string) => file.slice(0, file.indexOf('.'))
  const all = files.map(nameOf)
  const unknown = names.find((name) => !all.includes(name))
  if (unknown) {
    console.error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`)
    process.exit(2)
  }
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`)
  console.log('| Work | Target | Figure | Met |\n| --- | --- | --- | --- |')
  const isChosen = (file: string) =>
    names.length > 0 ? names.includes(nameOf(file)) : !file.endsWith('.slow.bench.js')
  for (const file of files.filter(isChosen)) {
    run(process.execPath, ['--expose-gc', `out/bench/${file}`, ...flags])
  }
}
