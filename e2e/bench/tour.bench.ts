// Tideline's winning tour, headless, recording its input and hashes as `sim --record` does.
import { play } from '#engine/run/playthrough'
import { gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'
import { median, sample } from './measure'
import { judge, ms } from './report'

const game = gameOfFiles(await readPack('samples/tideline'))
let playedMs = 0
const times = sample(7, () => {
  const { outcome, ticks } = play(game, { kind: 'playtest', id: 'test.win' }, 'hashes')
  if (outcome !== 'win') throw new Error('The winning tour did not win.')
  playedMs = (ticks / game.manifest.sim.tickHz) * 1000
})
judge(
  "Tideline's winning tour, headless and recording",
  playedMs / median(times),
  { least: 1000, unit: '× real time' },
  `${ms(median(times))}; the first in a process ${ms(times[0] ?? NaN)}`,
)
