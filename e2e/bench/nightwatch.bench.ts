// Nightwatch's own rules, with 500 foes and 200 shots alive in every tick.
import { NO_INPUT } from '#engine/sim/input-frame'
import { Sim } from '#engine/sim/sim'
import { gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'
import { median, sample } from './measure'
import { judge } from './report'

const FOES = 500
const SHOTS = 200
const WARM_TICKS = 1200
const TICKS = 720
const ROUNDS = 7

const topUp = (tag: string, least: number, spawn: object) => ({
  id: tag,
  on: 'game.tick',
  do: [{ action: 'spawn', count: `max(0, ${least} - count('${tag}'))`, ...spawn }],
})
const mend = { action: 'set_stat', target: 'self', stat: 'health', value: 100 }
const staying = (target: string, edits: object[]) => ({
  kind: 'Edit',
  id: `edit.${target}`,
  target,
  edits,
})

// The night never ends and the camp never falls. What dies is replaced in the next tick.
const siege = [
  {
    kind: 'RuleSet',
    id: 'rules.a_siege',
    rules: [
      topUp('foe', FOES + 5, {
        arch: "'arch.wolf' if random() < 0.2 else 'arch.shade'",
        at: "place('camp') + dir(random() * 360) * (15 + random() * 3)",
        stats: { health: 600 },
      }),
      topUp('shot', SHOTS + 25, { arch: 'arch.arrow', at: 'player', facingDeg: 'random() * 360' }),
      { id: 'mend', on: 'camp.hurt', do: [mend] },
      { id: 'no_levels', on: 'game.tick', do: [{ action: 'set_var', var: 'embers', value: 0 }] },
    ],
  },
  staying('clock.nightwatch', [
    { op: 'set', path: 'startHour', value: 23 },
    { op: 'set', path: 'minutesPerSec', value: 0 },
  ]),
]

const files = await readPack('samples/nightwatch')
const sim = new Sim(gameOfFiles({ ...files, 'siege.json': JSON.stringify(siege) }), 1)
const alive = { foe: 0, shot: 0, pickup: 0 }
let hits = 0

/** The warden walks round the fire, once in twelve seconds. */
function step(): void {
  const angle = sim.tick / 115
  sim.step({ ...NO_INPUT, move: [Math.cos(angle), Math.sin(angle)] })
}

sim.boot()
while (sim.tick < WARM_TICKS) step()
const times = sample(ROUNDS, () => {
  for (let tick = 0; tick < TICKS; tick++) {
    step()
    for (const tag of ['foe', 'shot', 'pickup'] as const)
      alive[tag] += sim.entities.tagged(tag).count
    for (const { id } of sim.events.emitted) if (id === 'foe.struck') hits++
  }
})
const mean = (sum: number) => Math.round(sum / (TICKS * ROUNDS))
if (sim.outcome || sim.problems.length > 0 || mean(alive.foe) < FOES || mean(alive.shot) < SHOTS) {
  throw new Error(`The siege did not hold: ${JSON.stringify([sim.outcome, sim.problems, alive])}`)
}
judge(
  `Nightwatch with ${FOES} foes and ${SHOTS} shots`,
  ((TICKS / sim.tickHz) * 1000) / median(times),
  { least: 30, unit: '× real time' },
  `${mean(alive.foe)} foes, ${mean(alive.shot)} shots, ${mean(hits * sim.tickHz)} hits a second`,
)
