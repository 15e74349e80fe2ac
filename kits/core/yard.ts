import type { JsonObject } from '#engine/base/json'
import type { Game } from '#engine/sim/game'
import { gameOf, type Setting } from '../rig'
import { act, addVar, arch, at, ruleSet, spawn, vars } from './shorthand'

// For tests of runs: a small game with input, dice, a state machine and a sequence.
// Shouting raises the alarm, the guard bites, and a toll is paid 200 ticks later.

const pressed = (action: string, more: JsonObject) => ({
  id: action,
  on: 'input.pressed',
  where: `event.action == '${action}'`,
  ...more,
})

const rules = ruleSet(
  [
    at(0, spawn('guard')),
    { id: 'dice', on: 'game.tick', do: [addVar('luck', 'random()')] },
    { id: 'dig', on: 'game.tick', where: "held('dig')", do: [addVar('dug')] },
    pressed('jump', { do: [addVar('jumps')] }),
    pressed('shout', {
      cooldownSec: 2,
      do: [act('emit', { event: 'alarm', fields: { loud: '3' } })],
    }),
    pressed('yield', { do: [act('end_game', { outcome: 'lose' })] }),
    { id: 'toll', on: 'alarm', once: true, do: [act('run_sequence', { sequence: 'toll' })] },
    {
      id: 'panic',
      on: 'alarm',
      where: 'var.jumps >= 0 and event.loud > 5 and player.health > 0',
      do: [addVar('gold', -1)],
    },
  ],
  [{ id: 'alarm', fields: [{ name: 'loud', type: 'number' }] }],
)

const guard = {
  kind: 'StateMachine',
  id: 'sm.guard',
  initial: 'calm',
  states: [
    { id: 'calm' },
    {
      id: 'angry',
      onEnter: [act('add_stat', { target: 'player', stat: 'health', value: '-tune.bite' })],
    },
  ],
  transitions: [
    { id: 'rouse', from: 'calm', to: 'angry', on: 'alarm', when: 'event.loud > 1' },
    { id: 'settle', from: 'angry', to: 'calm', afterSec: 1 },
  ],
}

const toll = {
  name: 'toll',
  steps: [
    { waitFrames: 200 },
    {
      condition: 'expr',
      args: { is: 'player.health > 0' },
      // oxlint-disable-next-line unicorn/no-thenable -- the format of sequences has this name
      then: [{ action: 'add_var', args: { var: 'gold', value: 5 } }],
    },
  ],
}

const ACTIONS = ['jump', 'dig', 'shout', 'yield', 'move_up', 'move_right']

export interface YardSetting extends Setting {
  readonly bite?: number
  readonly documents?: readonly JsonObject[]
}

export function yard({ bite = 2, documents = [], files, manifest }: YardSetting = {}): Game {
  const own = [
    vars({ luck: 0, jumps: 0, dug: 0, gold: 0 }, [{ id: 'health', min: 0, max: 100, default: 50 }]),
    { kind: 'Tuning', id: 'tune.yard', knobs: [{ id: 'bite', value: bite }] },
    { kind: 'InputMap', id: 'input.yard', actions: ACTIONS.map((id) => ({ id })) },
    arch('hero'),
    arch('guard', { components: [{ component: 'brain_fsm', machine: 'sm.guard' }] }),
    rules,
    guard,
  ]
  return gameOf([...own, ...documents], {
    manifest: { player: { arch: 'arch.hero' }, ...manifest },
    files: { 'yard.actions.json': JSON.stringify({ version: 1, sequences: [toll] }), ...files },
  })
}

/** A tour of the yard with every kind of mark in it. */
export const YARD_TOUR = `seed 5
wait 1.5
press shout
await event:alarm 1
save a
hold dig 2
do {"action": "spawn", "arch": "arch.guard", "count": 2}
repeat 3 { press jump; wait 0.5 }
load a
shot back with player
wait 3
press shout
wait 2
`
