// Tideline's own sentries, which patrol, look and run their machine, by the thousand.
import { NO_INPUT } from '#engine/sim/input-frame'
import { Sim } from '#engine/sim/sim'
import { gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'
import { sideBySide, timed } from './measure'
import { CHARM, TENFOLD_TILES } from './packs'
import { judge } from './report'

/** They stand for three seconds and then set out all at once, and by now they are out of step. */
const WARM_TICKS = 720
const TICKS = 180

const files = await readPack('samples/tideline')

/** Gives what times the next few seconds of an island with so many sentries. */
function island(count: number, sideTiles: number): () => number {
  const host = { pass: 'spawns', id: 'host', arch: 'arch.sentry', count }
  const edits = [
    { op: 'set', path: 'sizeTiles', value: [sideTiles, sideTiles] },
    { op: 'add', path: 'passes', value: host },
  ]
  const edit = { kind: 'Edit', id: 'edit.host', target: 'gen.tideline', edits }
  const sim = new Sim(gameOfFiles({ ...files, 'host.json': JSON.stringify([edit, CHARM]) }), 3)
  const play = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) sim.step(NO_INPUT)
    if (sim.outcome || sim.entities.tagged('sentry').count < count) {
      throw new Error(`The game of ${count} sentries did not go on whole.`)
    }
  }
  sim.boot()
  play(WARM_TICKS)
  return () => timed(() => play(TICKS)) / ((TICKS / sim.tickHz) * 1000)
}

// Ten times the sentries have ten times the room.
const [few = NaN, many = NaN] = sideBySide(5, [island(1000, 192), island(10_000, TENFOLD_TILES)])
judge('1,000 sentries that move, see and think', 1 / few, { least: 20, unit: '× real time' })
judge('10,000 sentries: time against 1,000', many / few, { most: 12, unit: '×' })
