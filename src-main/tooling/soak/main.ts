import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { Command, InvalidArgumentError } from 'commander'
import { grouped } from '#engine/base/limits'
import { writeReplay } from '#engine/run/replay/write-replay'
import { gameOfFiles } from '#kits/rig'
import { readPack } from '../../services/pack/read-pack'
import { faultReport, soak } from './soak'

const FAILURES = 'out/soak-failures'

function whole(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number.')
}

const samples = readdirSync('samples', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `samples/${name}`)

const command = new Command('npm run soak --')
  .argument('[packs...]', 'pack folders; left out, every sample')
  .option('--seed <N>', 'the seed of the first round', whole, 1)
  .option('--ticks <N>', 'play rounds of each pack until so many ticks have passed', whole, 1)
  .parse()
const { seed: first, ticks: wanted } = command.opts<{ seed: number; ticks: number }>()

for (const pack of command.args.length > 0 ? command.args : samples) {
  const game = gameOfFiles(await readPack(pack))
  const totals = new Map<string, number>()
  let [seed, ticks] = [first, 0]
  for (; ticks < wanted; seed++) {
    const { run, counts, fault } = soak(game, seed)
    for (const [what, count] of counts) totals.set(what, (totals.get(what) ?? 0) + count)
    ticks += Math.max(1, run.steps)
    if (seed % 25 === 0) console.error(`${pack}: ${grouped(ticks)} ticks so far`)
    if (fault === undefined) continue
    const file = `${FAILURES}/${game.manifest.id}-${seed}.replay`
    mkdirSync(FAILURES, { recursive: true })
    writeFileSync(file, writeReplay(run))
    console.error(faultReport(pack, seed, fault))
    console.error(`  To see it: gamewright studio ${pack} --replay ${file}`)
    process.exitCode = 1
  }
  console.log(`\n${pack}: ${grouped(ticks)} ticks, on seeds ${first} to ${seed - 1}`)
  for (const what of [...totals.keys()].sort()) {
    console.log(`${grouped(totals.get(what) ?? 0).padStart(12)}  ${what}`)
  }
}
