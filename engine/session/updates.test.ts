import { expect, test } from 'vitest'
import { act, addVar, arch, ruleSet, vars } from '#kits/core/shorthand'
import { gameOf } from '#kits/rig'
import { Recorder } from '../run/recorder'
import { readSave } from '../sim/state/save'
import { Session } from './session'

// A player's save under each kind of update that an author makes.

const HEALTH = { id: 'health', min: 0, max: 10 }
const hero = (name, ...stats) =>
  arch(name, {
    stats: [{ stat: 'health', base: 8 }, ...stats],
    components: [{ component: 'brain_fsm', machine: 'sm.mood' }],
  })
const mood = (...states) => ({
  kind: 'StateMachine',
  id: 'sm.mood',
  initial: 'calm',
  states: ['calm', ...states].map((id) => ({ id })),
  transitions: states.slice(0, 1).map((to) => ({ from: 'calm', to, when: 'game.tick == 2' })),
})
const wage = (value) => ({ kind: 'Tuning', id: 'tune.all', knobs: [{ id: 'wage', value }] })
const item = (id, name = id) => ({ kind: 'Item', id: `item.${id}`, name })
const WORK = { id: 'work', on: 'game.tick', do: [addVar('gold', 'tune.wage')] }
const GIFT = {
  id: 'gift',
  on: 'game.tick',
  once: true,
  do: [act('give', { target: 'player', item: 'item.rope' })],
}

const FIRST = {
  stats: vars({ gold: 0 }, [HEALTH, { id: 'luck' }]),
  hero: hero('hero'),
  mood: mood('busy'),
  wage: wage(1),
  rope: item('rope'),
  hat: item('hat'),
  rules: ruleSet([WORK, GIFT]),
}

function sessionOf(changes) {
  const documents = { ...FIRST, ...changes }
  const manifest = { player: { arch: documents.hero.id } }
  return new Session(new Recorder(gameOf(Object.values(documents).filter(Boolean), { manifest })))
}

function firstSave() {
  const session = sessionOf({})
  session.begin(1, { title: false })
  session.recorder.stage(act('give', { target: 'player', item: 'item.hat' }))
  session.recorder.stage(act('add_stat', { target: 'player', stat: 'health', value: -2 }))
  for (let tick = 0; tick < 5; tick++) session.advance({})
  return JSON.stringify(session.sim.save())
}

const saved = firstSave()
const PROGRESS = {
  'game.tick': 6,
  'var.gold': 6,
  'player.health': 6,
  "holds(player, 'item.rope')": 1,
}
const STATE = 'player.brain_fsm.state'

test.each([
  ['balance', { wage: wage(10) }, { 'var.gold': 15 }, []],
  [
    'a lower limit',
    { stats: vars({ gold: 0 }, [{ ...HEALTH, max: 4 }, { id: 'luck' }]) },
    { 'player.health': 4 },
    [],
  ],
  ['text', { rope: item('rope', 'Stout rope') }, { [STATE]: 'busy' }, []],
  ['look', { style: { kind: 'Style', id: 'style.new', profile: 'lit_ortho3d' } }, {}, []],
  ['a new rule', { rules: ruleSet([{ ...WORK, id: 'more' }, GIFT, WORK]) }, { 'var.gold': 7 }, []],
  ['a rule taken out', { rules: ruleSet([WORK]) }, {}, ['"gift"']],
  [
    'a new stat, which starts as the archetype has it',
    {
      stats: vars({ gold: 0 }, [HEALTH, { id: 'luck' }, { id: 'air' }]),
      hero: hero('hero', { stat: 'air', base: 30 }),
    },
    { 'player.air': 30 },
    [],
  ],
  [
    'a new stat that the archetype does not list',
    { stats: vars({ gold: 0 }, [HEALTH, { id: 'luck' }, { id: 'air', default: 7 }]) },
    { 'player.air': 7 },
    [],
  ],
  [
    'another base, which is not read again, and a new max',
    { hero: { ...hero('hero'), stats: [{ stat: 'health', base: 2, max: 5 }] } },
    { 'player.health': 5 },
    [],
  ],
  ['a stat taken out', { stats: vars({ gold: 0 }, [HEALTH]) }, {}, ['stat.luck']],
  [
    'a new item',
    { oar: item('oar') },
    { "holds(player, 'item.oar')": 0, "holds(player, 'item.hat')": 1 },
    [],
  ],
  ['an item taken out', { hat: undefined }, {}, ['item.hat']],
  ['a new state', { mood: mood('busy', 'tired') }, { [STATE]: 'busy' }, []],
  ['a state taken out', { mood: mood() }, { [STATE]: 'calm' }, ['busy']],
  [
    'a new name for the player’s archetype',
    { hero: hero('heroine') },
    { "holds(player, 'item.hat')": 1 },
    [],
  ],
])('a save goes on after an update: %s', (_, changes, expected, lost) => {
  const session = sessionOf(changes)
  let dropped
  session.host = { resumed: (_save, what) => (dropped = what) }
  session.resume(readSave(JSON.parse(saved)))
  session.advance({})
  const wanted = { ...PROGRESS, ...expected }
  const found = Object.keys(wanted).map((src) => [src, session.sim.look(src).of(0)])
  expect(Object.fromEntries(found)).toEqual(wanted)
  expect(dropped).toEqual(lost.map((name) => expect.stringContaining(name)))
  expect(session.sim.problems).toEqual([])
})
