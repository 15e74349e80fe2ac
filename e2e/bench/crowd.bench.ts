// A horde of solid bodies that presses on the player, under a hail of shots.
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, addVar, ruleSet, spawn, vars } from '#kits/core/shorthand'
import { body, feels, motion, thing } from '#kits/motion/shorthand'
import { boot } from '#kits/rig'
import { hero, heroWith, meadow, pass } from '#kits/world_tiles/shorthand'
import { median, sample } from './measure'
import { report, shown } from './report'

const FOES = 500
const SHOTS = 200
const WARM_TICKS = 1200
const TICKS = 600

const [gen = {}, biome = {}] = meadow([pass('posts', 'scatter', { prop: 'post', count: 60 })])
const documents = [
  { ...gen, sizeTiles: [96, 96] },
  biome,
  ...hero([body(0.3, true), { component: 'move' }]),
  vars({ hits: 0, fallen: 0 }, [{ id: 'health', default: 12 }]),
  thing('foe', body(0.35, true), motion({ speedMps: 1.8, toward: 'player' }), feels()),
  thing('boss', body(1.2, true), motion({ speedMps: 1, toward: 'player' }), feels()),
  thing('shot', body(0.15), motion({ speedMps: 12, lifeSec: 2 }), feels('foe')),
  ruleSet([
    { on: 'game.start', do: [spawn('boss', { at: 'player.pos + dir(0) * 9' })] },
    {
      on: 'game.tick',
      do: [
        spawn('foe', {
          count: `${FOES} - count('foe')`,
          at: 'player.pos + dir(random() * 360) * (14 + random() * 6)',
        }),
        spawn('shot', {
          count: `${SHOTS} - count('shot')`,
          at: 'player',
          facingDeg: "angle_to(player, nearest('foe', player, 24)) + random() * 360",
        }),
      ],
    },
    {
      on: 'touch.enter',
      for: 'shot',
      do: [
        addVar('hits'),
        act('add_stat', { target: 'other', stat: 'health', value: -1 }),
        act('if', { when: 'random() < 0.2', then: [act('despawn')] }),
        act('if', {
          when: 'other.health <= 0',
          then: [addVar('fallen'), act('despawn', { target: 'other' })],
        }),
      ],
    },
    { on: 'touch.wall', for: 'shot', do: [act('despawn')] },
  ]),
]

const sim = boot(documents, heroWith('kit.motion'))
for (let tick = 0; tick < WARM_TICKS; tick++) sim.step(NO_INPUT)
const takenMs = median(
  sample(5, () => {
    for (let tick = 0; tick < TICKS; tick++) sim.step(NO_INPUT)
  }),
)
report(
  `A bare crowd of ${FOES} solid foes and ${SHOTS} shots`,
  shown(((TICKS / sim.tickHz) * 1000) / takenMs, '× real time'),
)
