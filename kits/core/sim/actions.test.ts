import { expect, test } from 'vitest'
import { boot, play, told } from '../../rig'
import { act, addVar, arch, at, ruleSet, spawn, tell, vars } from '../shorthand'

const HEALTH = { id: 'health', min: 0, max: 10, default: 4 }
const SHELL = { kind: 'Item', id: 'item.shell' }
const crab = (n) => `entity('crab.${n}')`
const started = (...actions) =>
  boot([vars({ x: 1e308 }, [HEALTH]), SHELL, arch('crab'), ruleSet([at(0, ...actions)])])
const ids = (sim) => sim.state().columns.id
const codes = (sim) => sim.problems.map(({ code }) => code)

test('default ids are never reused, and skip any that is taken', () => {
  const sim = started(
    spawn('crab'),
    act('despawn', { target: crab(0) }),
    spawn('crab', { id: 'crab.2' }),
    spawn('crab', { count: 2.9 }),
  )
  expect(ids(sim)).toEqual(['crab.2', 'crab.1', 'crab.3'])
})

test('a spawn reads index for its place, facing and stats', () => {
  const fields = {
    count: 3,
    at: 'vec(index, 0, 2)',
    facing: 'index / 2',
    stats: { health: 'index * 6' },
  }
  expect(started(spawn('crab', fields)).state().columns).toMatchObject({
    x: [0, 1, 2],
    z: [2, 2, 2],
    facing: [0, 0.5, 1],
    'stat.health': [0, 6, 10],
  })
})

test.each([
  ['action.id_taken', { id: 'crab.0' }],
  ['action.id_for_several', { id: 'pair', count: "count('crab') + 1" }],
  ['action.negative_count', { count: "count('crab') - 1.5" }],
  ['expr.missing_entity', { count: 2, at: "vec(0, 0, 0) if index == 0 else entity('no').pos" }],
])('a spawn that fails with %s brings nobody, and the list goes on', (code, fields) => {
  const sim = started(spawn('crab'), spawn('crab', fields), tell('next'))
  expect([ids(sim), codes(sim), told(sim)]).toEqual([['crab.0'], [code], ['0 next']])
})

test("a despawned entity is gone at once, and this tick's events still read it", () => {
  const sim = boot([
    vars({}, [HEALTH]),
    arch('crab'),
    ruleSet([
      at(0, spawn('crab')),
      at(1, act('despawn', { target: crab(0) }), tell("{count('crab')} {exists('crab.0')}")),
      {
        on: 'entity.despawned',
        do: [tell('{self.id} {self.health} {self.alive}'), act('despawn')],
      },
    ]),
  ])
  expect(told(sim, 2)).toEqual(['1 0 false', '1 crab.0 4 false'])
})

test("a stat stays within its range and under its archetype's ceiling", () => {
  const heal = (value) => act('add_stat', { stat: 'health', value })
  const sim = boot([
    vars({}, [HEALTH]),
    arch('crab', { stats: [{ stat: 'health', base: 9, max: 6 }] }),
    arch('gull'),
    ruleSet([
      at(0, spawn('crab'), spawn('gull')),
      {
        on: 'entity.spawned',
        do: [heal(50), tell('{self.health}'), heal(-50), tell('{self.health}')],
      },
    ]),
  ])
  expect(told(sim)).toEqual(['0 6', '0 0', '0 10', '0 0'])
})

test('take fails whole when there are too few', () => {
  const move = (action, count) => act(action, { target: crab(0), item: 'item.shell', count })
  const sim = started(spawn('crab'), move('give', 3), move('take', 4), move('take', 1))
  expect(sim.look(`holds(${crab(0)}, 'item.shell')`).of(0)).toBe(2)
  expect(codes(sim)).toEqual(['action.too_few'])
})

test('for_each skips those despawned on the way and those spawned after it began', () => {
  const each = [
    tell('{it.id}'),
    spawn('crab'),
    act('if', { when: "exists('crab.1')", then: [act('despawn', { target: crab(1) })] }),
  ]
  const sim = started(spawn('crab', { count: 3 }), act('for_each', { tag: 'crab', do: each }))
  expect(told(sim)).toEqual(['0 crab.0', '0 crab.2'])
})

test('an inner for_each gives `it` back to the outer', () => {
  const inner = act('for_each', { tag: 'crab', do: [tell('in')] })
  const sim = started(
    spawn('crab', { count: 2 }),
    act('for_each', { tag: 'crab', do: [inner, tell('{it.id}')] }),
  )
  expect(told(sim).filter((words) => words !== '0 in')).toEqual(['0 crab.0', '0 crab.1'])
})

test('a result that is not finite is 0, with a warning', () => {
  const sim = started(tell('{sqrt(0 - var.x)}'), addVar('x', 'var.x'))
  expect([told(sim), sim.vars().x]).toEqual([['0 0'], 0])
  expect(codes(play(sim, 1))).toEqual(['expr.not_finite', 'expr.not_finite'])
})

test('dist takes entities and points alike', () => {
  const sim = started(
    spawn('crab', { at: 'vec(3, 0, 4)' }),
    tell(`{dist(${crab(0)}, vec(0, 0, 0))}`),
  )
  expect(told(sim)).toEqual(['0 5'])
})
