import { expect, test } from 'vitest'
import { yard } from '#kits/core/yard'
import { play } from '../playthrough'
import { Scrubber } from '../scrubber'
import { answerOf, Why } from './why'

const game = yard()

function whyIn(text) {
  const { run, stateHash, problems } = play(game, { kind: 'tour', file: 'a.tour', text })
  expect(problems).toEqual([])
  const scrubber = new Scrubber(run, new Map([[run.bundle, game]]))
  scrubber.playback().playTo(run.steps)
  return { why: new Why(scrubber), scrubber, end: run.steps, stateHash }
}

const titles = ({ chain }) => chain.map(({ tick, title }) => `${tick} ${title}`)
const read = ({ evidence }) =>
  evidence.flatMap(({ readings }) => readings.map(({ src, value }) => `${src}=${value}`))

const SHOUT = [
  '61 alarm {loud: 3}',
  '61 emit',
  '61 rule "shout" of rules.test',
  '61 input.pressed {action: shout}',
  "61 The player's input",
]

test('the last change of a stat goes back through a transition to the input, a tick earlier', () => {
  const { why, end } = whyIn('wait 1; press shout; wait 10')
  const found = answerOf(why.change(end, { owner: 'player', name: 'health' }))
  expect(titles(found)).toEqual([
    '62 player.health went from 50 to 48',
    '62 add_stat',
    '62 calm → angry in sm.guard',
    ...SHOUT,
  ])
  expect(found.chain[2]).toMatchObject({ self: 'guard.0', site: 'sm.guard#transitions/rouse' })
  expect(found.chain.flatMap(read)).toEqual([
    'player=player',
    'tune.bite=2',
    'event.loud=3',
    "event.action='shout'",
  ])
})

test('a step of a sequence goes back through its condition to what started it, long before', () => {
  const { why, end } = whyIn('wait 1; press shout; wait 10')
  const found = answerOf(why.change(end, { name: 'gold' }))
  expect(titles(found)).toEqual([
    '261 var.gold went from 0 to 5',
    '261 add_var',
    '261 A step of sequence "toll"',
    '261 A condition of sequence "toll"',
    '61 run_sequence',
    '61 rule "toll" of rules.test',
    ...SHOUT,
  ])
  expect(read(found.chain[3])).toEqual(['player.health=48'])
})

test("a machine's state goes back to its last transition", () => {
  const { why } = whyIn('wait 1; press shout; wait 10')
  const at = (step) => titles(answerOf(why.state(step, 'guard.0')))
  expect(at(61)).toEqual(['0 Unchanged since it began'])
  expect(at(100)).toEqual(['62 calm → angry in sm.guard', ...SHOUT])
  expect(at(600)).toEqual(['122 angry → calm in sm.guard, after 1 s', '122 The brain_fsm system'])
})

test('an event says which rules fired, and why the others did not', () => {
  const { why } = whyIn('press shout; wait 1; press shout; wait 2; press shout')
  const answers = (step, place) => answerOf(why.event(step, place)).answers
  expect(answers(1, 1)).toMatchObject([
    { site: 'rules.test#rules/toll', outcome: 'fired' },
    { site: 'rules.test#rules/panic', outcome: 'where', falsePart: 'event.loud > 5' },
  ])
  expect(answers(62, 0).map(({ outcome }) => outcome)).toEqual(['where', 'cooldown', 'where'])
  expect(answers(183, 1)[0].outcome).toBe('once')
  expect(answers(5, 'game.tick').map(({ outcome }) => outcome)).toEqual(['fired', 'where'])
})

test('a value may come from staging, a load, or the very start', () => {
  const { why } = whyIn(
    'wait 3\ndo {"action": "add_var", "var": "gold", "value": "var.jumps + 1"}\nsave a; wait 3; load a; wait 3',
  )
  const at = (step) => answerOf(why.change(step, { name: 'gold' })).chain
  expect(at(179)).toMatchObject([{ kind: 'boot' }])
  expect(at(359)).toMatchObject([
    { kind: 'change' },
    { title: 'add_var' },
    { kind: 'staging', site: 'file:a.tour#2:1' },
  ])
  expect(at(500)).toMatchObject([{ kind: 'load', step: 360 }])
})

test('events of the boot can be asked about', () => {
  const { why } = whyIn('wait 1')
  expect(titles(answerOf(why.event(0, 2))).slice(-3)).toEqual([
    '0 rule "rule0" of rules.test',
    '0 game.start',
    '0 The game began',
  ])
})

test('asking rolls no dice, and leaves the run as it was', () => {
  const { why, scrubber, end, stateHash } = whyIn('wait 5')
  for (const step of [200, 120, 240]) {
    expect(read(answerOf(why.change(step, { name: 'luck' })).chain[1])).toEqual(['random()=rolled'])
  }
  expect(scrubber.seek(end).hash()).toBe(stateHash)
  expect(scrubber.seek(end).witness).toBeUndefined()
})
