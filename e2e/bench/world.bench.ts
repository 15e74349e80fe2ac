// Making Tideline's island, finding a way across it, and a thousand bodies walking about on it.
import { required } from '#engine/base/invariant'
import { NO_INPUT } from '#engine/sim/input-frame'
import { Sim } from '#engine/sim/sim'
import { gameOfFiles } from '#kits/rig'
import { biome } from '#kits/world_tiles/biome'
import { generate } from '#kits/world_tiles/gen/generate'
import { Land } from '#kits/world_tiles/land'
import { findPath } from '#kits/world_tiles/nav/paths'
import { centreOf } from '#kits/world_tiles/terrain'
import { worldGen } from '#kits/world_tiles/world-gen'
import { readPack } from '#main/services/pack/read-pack'

const WALKERS = 1000
const TICKS = 3600

function timed(work: () => void): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN

const walkers = [
  {
    kind: 'Archetype',
    id: 'arch.walker',
    components: [
      { component: 'body' },
      { component: 'move', speedMps: 2 },
      { component: 'brain_fsm', machine: 'sm.walker' },
    ],
  },
  {
    kind: 'StateMachine',
    id: 'sm.walker',
    initial: 'roam',
    states: [{ id: 'roam', task: { task: 'patrol', radiusM: 8, pauseSec: 0 } }],
  },
  {
    kind: 'Edit',
    id: 'edit.walkers',
    target: 'gen.tideline',
    edits: [
      {
        op: 'add',
        path: 'passes',
        value: { pass: 'spawns', id: 'walkers', arch: 'arch.walker', count: WALKERS },
      },
    ],
  },
]

const files = await readPack('samples/tideline')
const tideline = gameOfFiles(files)
const gen = tideline.get(worldGen, 'gen.tideline')
const made = (seed: number) => generate(gen, tideline.get(biome, gen.biome), seed)
const times = Array.from({ length: 31 }, (_, seed) => timed(() => made(seed)))
console.log(
  `Making the island: ${median(times).toFixed(0)} ms (median of 31 seeds), and ${times[0]?.toFixed(0)} ms for the first in a process`,
)

const land = new Land(made(3))
const placed = (name: string) =>
  centreOf(land.terrain, required(land.terrain.places.get(name), name))
const crossings = Array.from({ length: 31 }, () =>
  timed(() => findPath(land, placed('strand'), placed('headland'), { withinM: 1 })),
)
console.log(`A path from the strand to the headland: ${median(crossings).toFixed(1)} ms`)

const sim = new Sim(gameOfFiles({ ...files, 'walkers.json': JSON.stringify(walkers) }), 3)
sim.boot()
const ms = timed(() => {
  for (let tick = 0; tick < TICKS; tick++) sim.step(NO_INPUT)
})
const speed = (sim.tick / sim.tickHz / ms) * 1000
console.log(`${WALKERS} solid walkers for ${sim.tick} ticks: ${speed.toFixed(1)}x real time`)
