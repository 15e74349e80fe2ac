import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, arch, at, ruleSet, setVar, tell, vars } from '../../core/shorthand'
import { body } from '../../motion/shorthand'
import { boot, firstDrift, play, told } from '../../rig'
import { read } from '../../use/shorthand'
import { estate, startingIn } from '../shorthand'

const MOVE = { component: 'move' }
const BRAIN = { component: 'brain_fsm', machine: 'sm.errand' }
const GATES = [1, 2, 3].map((x) => ({ id: `gate${x}`, arch: 'arch.gate', at: [x, 2] }))

/** A row of gates shuts the hall's northern part, and the door to the vault, off from a walker. */
const start = (components, more, documents = []) =>
  boot(
    [
      ...estate({
        hall: {
          entities: [...GATES, { id: 'walker', arch: 'arch.walker', at: [2, 3] }],
          places: [
            { id: 'hearth', at: [1, 3] },
            { id: 'north', at: [2, 1] },
          ],
        },
        ...more,
      }),
      ...documents,
      vars({ open: false }),
      arch('gate', { components: [body(0.5, 'not var.open')] }),
      arch('walker', { components }),
      {
        kind: 'StateMachine',
        id: 'sm.errand',
        initial: 'go',
        states: [{ id: 'go', task: { task: 'go_to', at: "place('hoard')" } }],
      },
      ruleSet(['arrived', 'gave_up'].map((end) => ({ on: `move.${end}`, do: [tell(end)] }))),
    ],
    startingIn('map.hall', 'hearth'),
  )
const ends = (sim, ticks) => told(sim, ticks).map((words) => words.split(' ')[1])

test.each([
  ['north', true, 'gave_up'],
  ['hoard', true, 'gave_up'],
  ['north', false, 'arrived'],
  ['hoard', false, 'arrived'],
])('a walk past shut gates to %s, by a body whose solid is %s: %s', (place, solid, end) => {
  const sim = start([body(0.3, solid), MOVE])
  sim.stage(act('walk_to', { target: "entity('walker')", at: `place('${place}')` }))
  expect([ends(sim, 400), sim.problems]).toEqual([[end], []])
})

test('go_to tries again, and gets there once the gates open', () => {
  const sim = start([body(0.3, true), MOVE, BRAIN])
  expect(ends(sim, 330)).toEqual(['gave_up', 'gave_up', 'gave_up'])
  sim.stage(setVar('open', true))
  const frames = Array.from({ length: 300 }, () => NO_INPUT)
  expect(firstDrift(sim, frames, 20)).toBeUndefined()
  expect(read(sim, "dist(entity('walker'), place('hoard'))")).toBeLessThan(0.31)
})

test('go_to waits for a door that is barred', () => {
  const sim = start([MOVE, BRAIN], { down: { when: 'var.open' } })
  expect(read(play(sim, 200), "entity('walker').scene")).toBe('map.hall')
  sim.stage(setVar('open', true))
  expect(ends(sim, 400)).toEqual(['arrived'])
})

test('a rule may answer a walk that was given up with one that cannot begin', () => {
  const again = act('walk_to', { at: "place('hoard')" })
  const rules = { ...ruleSet([{ on: 'move.gave_up', do: [again] }]), id: 'rules.again' }
  const sim = start([body(0.3, true), MOVE], { down: { when: 'var.open' } }, [rules])
  sim.stage(act('walk_to', { target: "entity('walker')", at: "place('north')" }))
  expect([ends(sim, 200), sim.problems.map(({ code }) => code)]).toEqual([
    ['gave_up'],
    ['move.no_way'],
  ])
})

test('an actor who stops short of a mark stays there for the rest of the cutscene', () => {
  const steps = [
    { action: 'walk_to', args: { target: { actor: 'actor' }, at: 'vec(4.5, 0, 1.5)' } },
    { waitFrames: 1800 },
  ]
  const { manifest } = startingIn('map.yard')
  const sim = boot(
    [
      ...estate({ yard: { entities: [{ id: 'actor', arch: 'arch.actor', at: [7, 5] }] } }),
      arch('actor', { components: [MOVE, BRAIN] }),
      {
        kind: 'StateMachine',
        id: 'sm.errand',
        initial: 'a',
        states: [{ id: 'a', task: { task: 'patrol' } }],
      },
      ruleSet([at(1, act('play_cutscene', { sequence: 'scene' }))]),
    ],
    {
      manifest: { ...manifest, kits: [...manifest.kits, 'kit.cutscenes'] },
      files: {
        'actions.json': JSON.stringify({ version: 1, sequences: [{ name: 'scene', steps }] }),
      },
    },
  )
  const where = () => read(sim, "entity('actor').pos")
  expect(read(play(sim, 300), "entity('actor').move.reason")).toBe('thwarted')
  const stopped = where()
  play(sim, 600)
  expect(where()).toEqual(stopped)
})
