import { expect, test } from 'vitest'
import { act, arch, at, ruleSet, spawn, tell } from '../../core/shorthand'
import { boot, gameOf, play, reloaded, told } from '../../rig'

const POKE = {
  id: 'poke',
  fields: [
    { name: 'self', type: 'entity' },
    { name: 'n', type: 'number' },
  ],
}
const poke = (id, n) => act('emit', { event: 'poke', fields: { self: `entity('${id}')`, n } })
const state = (id, parent) => ({ id, parent, onEnter: [tell(`+${id}`)], onExit: [tell(`-${id}`)] })

const documents = (machine, rules = [], count = 1) => [
  arch('gull', { components: [{ component: 'brain_fsm', machine: 'sm.gull' }] }),
  { kind: 'StateMachine', id: 'sm.gull', initial: machine.states[0].id, ...machine },
  ruleSet([at(0, spawn('gull', { count })), ...rules], [POKE, { id: 'alarm' }]),
]

const NESTED = [state('glide', 'air'), state('dive', 'air'), state('air'), state('ground')]

test.each([
  ['a sibling', 'dive', '-glide +dive'],
  ['itself', 'glide', '-glide +glide'],
  ['its parent', 'air', '-glide -air +air'],
  ['a state outside', 'ground', '-glide -air +ground'],
])('the way from a nested state to %s', (_, to, expected) => {
  const sim = boot(documents({ states: NESTED, transitions: [{ from: 'glide', to }] }))
  expect(told(sim)).toEqual(['0 +air', '0 +glide'])
  expect(
    told(play(sim, 1))
      .map((words) => words.slice(2))
      .join(' '),
  ).toBe(expected)
})

test("one transition a tick, a state's own before its parent's", () => {
  const transitions = [
    { from: 'air', to: 'ground' },
    { from: 'glide', to: 'dive' },
  ]
  const sim = boot(documents({ states: NESTED, transitions }))
  const states = [1, 2].map(() => play(sim, 1).look("entity('gull.0').brain_fsm.state").of(0))
  expect(states).toEqual(['dive', 'ground'])
})

test("a parent's wait runs on while the states inside it change", () => {
  const transitions = [
    { from: 'glide', to: 'dive', afterSec: 0.1 },
    { from: 'dive', to: 'glide', afterSec: 0.1 },
    { from: 'air', to: 'ground', afterSec: 0.25 },
  ]
  const entered = told(boot(documents({ states: NESTED, transitions })), 20).filter((words) =>
    words.includes('+'),
  )
  expect(entered.slice(2)).toEqual(['6 +dive', '12 +glide', '15 +ground'])
})

test('an event reaches its self alone, or everyone if it has none, and only once', () => {
  const machine = {
    states: [{ id: 'calm' }, { id: 'up', onEnter: [tell('{self.id}')] }],
    transitions: [
      { from: 'calm', to: 'up', on: 'poke', when: 'event.n > 1' },
      { from: 'calm', to: 'up', on: 'alarm' },
      { from: 'up', to: 'calm' },
    ],
  }
  const rules = [
    at(1, poke('gull.0', 1), poke('gull.1', 1), poke('gull.1', 2)),
    at(2, poke('gull.1', 5)),
    at(6, act('emit', { event: 'alarm' })),
  ]
  const sim = boot(documents(machine, rules, 2))
  expect(told(sim, 10)).toEqual(['2 gull.1', '7 gull.0', '7 gull.1'])
  expect(sim.state().tables['kit.brain_fsm.inbox']).toBeUndefined()
})

test('what one machine emits, a later one hears in that tick and an earlier one in the next', () => {
  const machine = {
    states: [
      { id: 'calm' },
      { id: 'cry', onEnter: [act('emit', { event: 'alarm' })] },
      { id: 'up', onEnter: [tell('{self.id}')] },
    ],
    transitions: [
      { from: 'calm', to: 'cry', when: "self.id == 'gull.1'" },
      { from: 'calm', to: 'up', on: 'alarm' },
    ],
  }
  expect(told(boot(documents(machine, [], 3)), 3)).toEqual(['1 gull.2', '2 gull.0'])
})

test('an entity despawned on the way finishes that list and goes no further', () => {
  const states = [
    { ...state('glide', 'air'), onExit: [act('despawn'), tell('last')] },
    ...NESTED.slice(1),
  ]
  const sim = play(boot(documents({ states, transitions: [{ from: 'glide', to: 'ground' }] })), 1)
  expect(told(sim, 1)).toEqual(['1 last'])
})

test('under an edit, a machine whose state is gone starts again and a new wait begins at the load', () => {
  const saved = play(boot(documents({ states: NESTED })), 10)
  const restarted = reloaded(saved, gameOf(documents({ states: [state('ground')] })))
  expect([told(restarted.sim), restarted.dropped]).toEqual([
    ['10 +ground'],
    ['the state "glide" of gull.0'],
  ])

  const transitions = [{ from: 'air', to: 'ground', afterSec: 0.1 }]
  const { sim, dropped } = reloaded(saved, gameOf(documents({ states: NESTED, transitions })))
  expect([told(sim, 10).at(-1), dropped]).toEqual(['16 +ground', []])
})
