import { expect, test } from 'vitest'
import { act, addVar, arch, at, ruleSet, spawn, vars } from '#kits/core/shorthand'
import { boot, play } from '#kits/rig'

const echo = act('emit', { event: 'echo' })
const run = act('run_sequence', { sequence: 's' })
const withSequence = (steps) => ({
  files: {
    'actions.json': JSON.stringify({
      version: 1,
      sequences: [{ name: 's', onRepeat: 'parallel', steps }],
    }),
  },
})
const halts = (code, words) =>
  expect.objectContaining({ code, message: expect.stringContaining(words) })
const forEach = (...actions) => act('for_each', { tag: 'ant', do: actions })

test('a chain of 64 passes and one of 65 stops the run, naming the rule', () => {
  const chain = (links) => {
    const again = { id: 'again', on: 'echo', where: `var.n < ${links}`, do: [addVar('n'), echo] }
    return boot([vars({ n: 2 }), ruleSet([at(0, echo), again], [{ id: 'echo' }])])
  }
  expect(chain(64).vars().n).toBe(64)
  expect(() => chain(65)).toThrow(halts('limit.chain', 'rule "again"'))
})

test('a state that spawns its own kind, and a sequence that starts itself, are chains too', () => {
  const breeder = [
    arch('ant', { components: [{ component: 'brain_fsm', machine: 'sm.ant' }] }),
    {
      kind: 'StateMachine',
      id: 'sm.ant',
      initial: 'breed',
      states: [{ id: 'breed', onEnter: [spawn('ant')] }],
    },
    ruleSet([at(0, spawn('ant'))]),
  ]
  expect(() => boot(breeder)).toThrow(halts('limit.chain', 'state "breed"'))
  const steps = [{ action: 'run_sequence', args: { sequence: 's' } }]
  expect(() => boot([ruleSet([at(0, run)])], withSequence(steps))).toThrow(
    halts('limit.chain', 'sequence "s"'),
  )
})

test('a wait breaks the chain', () => {
  const steps = [{ waitFrames: 1 }, { action: 'run_sequence', args: { sequence: 's' } }]
  expect(play(boot([ruleSet([at(0, run)])], withSequence(steps)), 200).tick).toBe(200)
})

test('events that double pass the limit of a tick', () => {
  const rules = ruleSet([at(0, echo), { on: 'echo', do: [echo, echo] }], [{ id: 'echo' }])
  expect(() => boot([rules])).toThrow(halts('limit.events', '500,000'))
})

test('loops within loops pass the limit on actions, even if they do nothing', () => {
  const rules = ruleSet([at(0, spawn('ant', { count: 400 }), forEach(forEach(forEach())))])
  expect(() => boot([arch('ant'), rules])).toThrow(halts('limit.actions', '10,000,000'))
})

test('too many entities are refused before any is made', () => {
  const rules = ruleSet([at(0, spawn('ant', { count: 1e12 }))])
  expect(() => boot([arch('ant'), rules])).toThrow(halts('limit.entities', '100,000'))
})

test('too many sequence runs are refused', () => {
  const rules = ruleSet([at(0, spawn('ant', { count: 320 }), forEach(forEach(run)))])
  expect(() => boot([arch('ant'), rules], withSequence([{ waitFrames: 9 }]))).toThrow(
    halts('limit.sequence_runs', '100,000'),
  )
})
