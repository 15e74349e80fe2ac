import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { boot, firstDrift, play, reloaded } from '../../rig'
import { held, read } from '../../use/shorthand'

const bump = { action: 'add_var', var: 'n', value: 1 }
const START = { action: 'start_quest', quest: 'quest.post' }
const finish = (step) => ({ action: 'finish_step', step })

const STEPS = [
  { id: 'ask', text: 'Ask.' },
  { id: 'count', text: 'Count to 2. You are at {var.n}.', doneWhen: 'var.n >= 2' },
  { id: 'rest', text: 'Rest.', doneWhen: 'var.n >= 2', do: [bump] },
]

const game = (fields = {}, more = []) =>
  boot(
    [
      { kind: 'Archetype', id: 'arch.hero' },
      { kind: 'Item', id: 'item.gem' },
      { kind: 'Stats', id: 'stats.test', vars: [{ id: 'n', default: 0 }] },
      {
        kind: 'Quest',
        id: 'quest.post',
        name: 'The post',
        steps: STEPS,
        reward: [{ item: 'item.gem', count: 'var.n' }],
        ...fields,
      },
      ...more,
    ],
    { manifest: { kits: ['kit.quests'], player: { arch: 'arch.hero' } } },
  )

function staged(sim, ...actions) {
  for (const action of actions) sim.stage(action)
  return sim
}

const journal = (sim) => sim.rows('journal').map(({ label, detail, note }) => [label, detail, note])

test('steps are finished in order, by an action or a condition, and then the reward is paid', () => {
  const sim = game()
  expect([journal(sim), read(sim, 'game.objective')]).toEqual([[], ''])
  play(staged(sim, START, finish('ask'), bump), 1)
  expect(journal(sim)).toEqual([['The post', 'Next: Count to 2. You are at 1.', '1 of 3']])
  expect(read(sim, "at_step('count') and step_done('ask') and not step_done('count')")).toBe(true)
  play(staged(sim, bump), 1)
  expect(sim.happenings().map(({ id }) => id)).toEqual([
    'quest.stepped',
    'quest.stepped',
    'quest.done',
  ])
  expect([journal(sim), held(sim)]).toEqual([[['The post', '', 'Done']], { 'item.gem': 3 }])
})

test('a step that the player has not come to cannot be finished', () => {
  expect(() => staged(game(), finish('ask'))).toThrow('quest.post is not under way')
  expect(() => staged(game(), START, finish('rest'))).toThrow('is at the step ask')
})

test('the reward is paid once, whatever is tried after it and across a save', () => {
  const fields = { startWhen: true, onDone: [START, finish('rest')] }
  const done = play(staged(play(game(fields), 1), finish('ask'), bump, bump), 1)
  const again = play(staged(reloaded(done).sim, START, ...STEPS.map(({ id }) => finish(id))), 5)
  expect([held(again), read(again, 'var.n')]).toEqual([{ 'item.gem': 3 }, 3])

  const longer = game({ ...fields, steps: [...STEPS, { id: 'more', text: '', doneWhen: true }] })
  expect(held(play(reloaded(done, longer.game).sim, 5))).toEqual({ 'item.gem': 3 })
})

test('a save keeps its place among steps that an update adds and deletes', () => {
  const sim = staged(game(), START, finish('ask'), bump)
  const added = game({ steps: [STEPS[0], { id: 'knock', text: 'Knock.' }, STEPS[1]] })
  expect(read(reloaded(sim, added.game).sim, 'game.objective')).toBe('Knock.')
  const cut = play(reloaded(sim, game({ steps: [STEPS[0]] }).game).sim, 2)
  expect(held(cut)).toEqual({ 'item.gem': 1 })
})

test('a failed quest pays nothing, and the objective goes back to an older one', () => {
  const older = {
    kind: 'Quest',
    id: 'quest.old',
    startWhen: true,
    steps: [{ id: 'wait', text: 'Wait.' }],
  }
  const sim = staged(play(game({}, [older]), 1), START, finish('ask'))
  play(staged(sim, { action: 'fail_quest', quest: 'quest.post' }, bump, bump, START), 2)
  expect(journal(sim).map(([label, , note]) => [label, note])).toEqual([
    ['Old', '0 of 1'],
    ['The post', 'Failed'],
  ])
  expect([held(sim), read(sim, 'game.objective')]).toEqual([{}, 'Wait.'])
})

test('saving and loading at every tick changes nothing', () => {
  const rules = {
    kind: 'RuleSet',
    id: 'rules.test',
    rules: [{ id: 'count', on: 'game.tick', do: [bump] }],
  }
  const sim = game({ startWhen: 'var.n > 0', steps: STEPS.slice(1) }, [rules])
  expect(firstDrift(sim, Array(6).fill(NO_INPUT))).toBeUndefined()
  expect(held(sim)).toEqual({ 'item.gem': 3 })
})
