import { InvalidArgumentError } from 'commander'
import { Failure } from '#engine/base/failure'
import { grouped } from '#engine/base/limits'
import { didYouMean } from '#engine/base/nearest'
import { casesOf, MOST_TEST_RUNS, readSeeds, shardOf, type SeedRange } from '#engine/run/test-cases'
import { defineCommand, UsageError } from '../command'
import { withPackOrBundle, type BundleOption } from '../pack-argument'
import { writeOutput } from '../write-output'

interface TestOptions extends BundleOption {
  readonly seeds?: SeedRange
  readonly shard?: readonly [index: number, count: number]
  readonly only?: readonly string[]
  readonly junit?: string
}

function seeds(text: string): SeedRange {
  const range = readSeeds(text)
  if (range) return range
  throw new InvalidArgumentError('Give one seed, or a range such as 1..100 with the lower first.')
}

function shard(text: string): TestOptions['shard'] {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number)
  if (index >= 1 && index <= count) return [index, count]
  throw new InvalidArgumentError('Give it as 2/4, for the second of four. Shards count from 1.')
}

function chosen(all: readonly string[], only: readonly string[] | undefined): readonly string[] {
  const unknown = only?.find((id) => !all.includes(id))
  if (unknown === undefined) return all.filter((id) => only?.includes(id) ?? true)
  throw new Failure('run.unknown', `There is no Playtest "${unknown}".`, didYouMean(unknown, all))
}

export default defineCommand<TestOptions>({
  name: 'test',
  summary: 'run the playtests, on all cores',
  declare: (command) =>
    withPackOrBundle(command)
      .option('--seeds <A..B>', 'play each playtest on every seed from A to B', seeds)
      .option('--shard <I/N>', 'play only the Ith of N shares of the runs', shard)
      .option(
        '--only <id>',
        'play only this playtest; may be given again',
        (id, ids?: string[]) => [...(ids ?? []), id],
      )
      .option('--junit <file>', 'write a JUnit report'),
  async run({ args: [pack], options, terminal }) {
    const { openGame } = await import('../open-game')
    const { diagnosticIn, playtestIds, runPlaytests } = await import('../playtests')
    const opened = await openGame(pack, options, terminal)
    const ids = chosen(playtestIds(opened), options.only)
    const [first, last] = options.seeds ?? [0, 0]
    if (ids.length * (last - first + 1) > MOST_TEST_RUNS) {
      throw new UsageError(`That would pass the limit of ${grouped(MOST_TEST_RUNS)} runs at once.`)
    }
    if (ids.length === 0) terminal.say('The game has no Playtest to run.')
    const cases = shardOf(casesOf(ids, options.seeds), ...(options.shard ?? [1, 1]))
    const { runs, tests, diagnostics, files } = await runPlaytests(opened, cases, terminal)
    if (options.junit !== undefined) {
      const { junitOf } = await import('../junit')
      const reported = runs.map((run) => {
        const errors = run.problems.filter(({ severity }) => severity === 'error')
        return { ...run, errors: errors.map((problem) => diagnosticIn(run, problem, opened)) }
      })
      files.push(await writeOutput(options.junit, junitOf(opened.game.manifest.id, reported)))
    }
    const bundle = opened.bundle.hash
    return { bundle, tests, files, diagnostics: [...opened.warnings, ...diagnostics] }
  },
})
