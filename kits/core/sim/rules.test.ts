import { expect, test } from 'vitest'
import { boot, play, told } from '../../rig'
import { act, addVar, arch, at, ruleSet, setVar, spawn, tell, vars } from '../shorthand'

const HORN = { id: 'horn', fields: [{ name: 'n', type: 'number' }] }
const POKE = { id: 'poke', fields: [{ name: 'self', type: 'entity' }] }
const horn = (n) => act('emit', { event: 'horn', fields: { n } })
const poke = (id) => act('emit', { event: 'poke', fields: { self: `entity('${id}')` } })

test('events are answered first in, first out, by rules in order of document and position', () => {
  const sim = boot([
    ruleSet(
      [
        at(0, horn(1), horn(2), tell('start')),
        { on: 'horn', where: 'event.n == 1', do: [horn(3)] },
        { on: 'horn', do: [tell('b{event.n}')] },
      ],
      [HORN],
    ),
    { ...ruleSet([{ on: 'horn', do: [tell('a{event.n}')] }]), id: 'rules.first' },
  ])
  expect(told(sim).join()).toBe('0 start,0 a1,0 b1,0 a2,0 b2,0 a3,0 b3')
})

test('once and a cooldown are spent only when the condition holds', () => {
  const sim = boot([
    ruleSet([
      { on: 'game.tick', where: 'game.tick >= 3', once: true, do: [tell('once')] },
      { on: 'game.tick', where: 'game.tick != 1', cooldownSec: 0.05, do: [tell('beat')] },
    ]),
  ])
  expect(told(sim, 8)).toEqual(['2 beat', '3 once', '5 beat', '8 beat'])
})

test('a rule for a tag counts for each entity, and runs for all when the event has no self', () => {
  const sim = boot([
    arch('gull'),
    arch('crab'),
    ruleSet(
      [
        at(0, spawn('gull', { count: 2 }), spawn('crab')),
        at(1, poke('gull.1'), poke('crab.0'), poke('gull.1'), poke('gull.0')),
        { on: 'poke', for: 'gull', once: true, do: [tell('poked {self.id}')] },
        { on: 'game.tick', for: 'gull', where: 'game.tick == 2', do: [tell('{self.id}')] },
      ],
      [POKE],
    ),
  ])
  expect(told(sim, 2)).toEqual(['1 poked gull.1', '1 poked gull.0', '2 gull.0', '2 gull.1'])
})

test('presses and releases are events, and held() reads the frame', () => {
  const sim = boot([
    { kind: 'InputMap', id: 'input.test', actions: [{ id: 'jump' }] },
    vars({ last: '', held: 0 }),
    ruleSet([
      { on: 'input.released', do: [setVar('last', 'event.action')] },
      { on: 'game.tick', where: "held('jump')", do: [addVar('held')] },
    ]),
  ])
  play(sim, 3, { down: ['jump'] })
  play(sim, 1, { released: ['jump'] })
  expect(sim.vars()).toEqual({ last: 'jump', held: 3 })
})

test('a condition that fails is false, and warns once, naming its rule', () => {
  const rule = { id: 'watch', on: 'game.tick', where: "entity('boss').x == 0", do: [tell('no')] }
  const sim = boot([ruleSet([rule])])
  expect(told(sim, 5)).toEqual([])
  expect(sim.problems).toMatchObject([{ site: 'rules.test#rules/watch/where', tick: 1 }])
  expect(sim.problems[0].message).toContain('rule "watch" of rules.test')
})

test("one rule's rolls move no other rule's", () => {
  const roll = (id) => ({ id, on: 'game.tick', do: [addVar(id, 'random()')] })
  const after = (...rules) => play(boot([vars({ a: 0, b: 0 }), ruleSet(rules)]), 10).vars()
  const both = after(roll('a'), roll('b'))
  expect(both.b).toBe(after(roll('b')).b)
  expect(both.a).not.toBe(both.b)
})

test('the first outcome stands, its tick finishes, and nothing comes after', () => {
  const end = (outcome) => act('end_game', { outcome })
  const sim = boot([ruleSet([at(2, end('lose'), end('win'), tell('last')), at(3, tell('late'))])])
  expect(told(sim, 5)).toEqual(['2 last'])
  expect([sim.outcome, sim.tick]).toEqual(['lose', 2])
})
