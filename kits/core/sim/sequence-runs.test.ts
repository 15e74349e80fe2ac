import { expect, test } from 'vitest'
import { boot, gameOf, play, reloaded, told } from '../../rig'
import { act, arch, at, ruleSet, spawn } from '../shorthand'

const say = (text) => ({ action: 'show_message', args: { text } })
const wait = (waitFrames) => ({ waitFrames })
const run = (sequence) => act('run_sequence', { sequence })
const step = (action, args, more) => ({ action, args, ...more })
const holding = (...sequences) => ({
  files: { 'actions.json': JSON.stringify({ version: 1, sequences }) },
})

test('a run waits, branches, and goes on after the branch', () => {
  const branch = {
    condition: 'exists',
    args: { id: "o'neil" },
    then: [say('no')],
    else: [wait(2), say('else')],
  }
  const steps = [say('a'), wait(3), branch, say('z')]
  const sim = boot([ruleSet([at(1, run('s'))])], holding({ name: 's', steps }))
  expect(told(sim, 9)).toEqual(['1 a', '6 else', '6 z'])
})

test.each([
  ['ignore', ['5 bell']],
  ['restart', ['7 bell']],
  ['parallel', ['5 bell', '7 bell']],
])('a second start with onRepeat %s', (onRepeat, expected) => {
  const sequence = { name: 's', onRepeat, steps: [wait(4), say('bell')] }
  const sim = boot([ruleSet([at(1, run('s')), at(3, run('s'))])], holding(sequence))
  expect(told(sim, 9)).toEqual(expected)
})

test('the oldest run goes first, and rules answer before a new run starts', () => {
  const setting = holding(
    { name: 'old', steps: [wait(1), wait(1), say('old')] },
    {
      name: 'young',
      steps: [
        wait(2),
        step('run_sequence', { sequence: 'new' }),
        step('emit', { event: 'e', n: 7 }),
      ],
    },
    { name: 'new', steps: [say('new')] },
  )
  const rules = [
    at(0, run('old'), run('young')),
    { on: 'e', do: [act('show_message', { text: 'rule {event.n}' })] },
  ]
  const events = [{ id: 'e', fields: [{ name: 'n', type: 'number' }] }]
  expect(told(boot([ruleSet(rules, events)], setting), 2)).toEqual(['2 old', '2 rule 7', '2 new'])
})

test('a failed step runs its onFailure and ends the run, or else ends it with a warning', () => {
  const remove = (more) => step('despawn', { target: { actor: 'crab.0' } }, more)
  const setting = holding(
    { name: 'rescued', steps: [remove({ onFailure: [wait(1), say('sorry')] }), say('no')] },
    { name: 'bare', steps: [remove(), say('no')] },
  )
  const rules = [at(0, run('rescued'), run('bare')), at(9, spawn('crab'))]
  const sim = boot([arch('crab'), ruleSet(rules)], setting)
  expect(told(sim, 3)).toEqual(['1 sorry'])
  expect(sim.problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('sequence "bare"'),
  ])
})

test('a run that cancels itself goes no further', () => {
  const steps = [step('cancel_sequence', { sequence: 's' }), say('no')]
  expect(told(boot([ruleSet([at(0, run('s'))])], holding({ name: 's', steps })), 2)).toEqual([])
})

test('a saved run goes on unless its sequence changed', () => {
  const documents = [ruleSet([at(0, run('kept'), run('edited'))])]
  const setting = (text) =>
    holding(
      { name: 'kept', steps: [wait(3), say('kept')] },
      { name: 'edited', steps: [wait(3), say(text)] },
    )
  const saved = play(boot(documents, setting('before')), 1)
  const { sim, dropped } = reloaded(saved, gameOf(documents, setting('after')))
  expect(told(sim, 4)).toEqual(['3 kept'])
  expect(dropped).toEqual([expect.stringContaining('"edited"')])
})

test('a run stays at `wait_until` for as long as it must, through a save too', () => {
  const until = (is, more) => step('wait_until', { is }, more)
  const lost = until("entity('nobody').x > 0", { onFailure: [say('failed')] })
  const steps = [say('a'), until('true'), say('b'), until('game.tick >= 6'), say('c'), lost]
  const sim = boot([ruleSet([at(1, run('s'))])], holding({ name: 's', steps }))
  expect(told(sim, 3)).toEqual(['1 a', '1 b'])
  expect(told(reloaded(sim).sim, 9)).toEqual(['6 c', '6 failed'])
})

test('`wait_until` is refused outside a sequence', () => {
  const rules = ruleSet([at(1, act('wait_until', { is: 'true' }))])
  expect(() => gameOf([rules])).toThrow('Only a sequence can wait')
})
