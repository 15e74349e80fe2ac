import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { firstDrift, play, reloaded } from '../../rig'
import { problemsOf, read, refusalOf } from '../../use/shorthand'
import { answer, NEXT, send, shown, withAnn } from '../shorthand'

const USE = { command: 'use', target: 'ann' }
const START = { action: 'start_dialogue', dialogue: 'dlg.ann' }
const bump = { action: 'add_var', var: 'n', value: 1 }

const NODES = [
  { id: 'greet', branches: [{ when: 'var.n >= 3', to: 'enough' }], to: 'hello' },
  {
    id: 'hello',
    lines: ['Hello.', 'That makes {var.n}.'],
    choices: [
      { id: 'gift', text: 'A gift?', once: true, do: [bump], to: 'hello' },
      { id: 'secret', text: 'Psst.', when: 'var.n > 0', to: 'aside' },
      { id: 'rich', text: 'Buy it all.', when: 'var.n > 9', otherwise: 'You have {var.n}.' },
      { id: 'bye', text: 'Bye.' },
    ],
  },
  { id: 'aside', speaker: 'player', do: [bump, bump], lines: ['Hm.'], to: 'wind' },
  { id: 'wind', narrated: true, lines: ['The wind blows.'] },
  { id: 'enough', lines: ['Enough.'] },
]

const village = (nodes = NODES, deeds = [START]) =>
  withAnn(deeds, [{ kind: 'Dialogue', id: 'dlg.ann', start: nodes[0].id, nodes }])
const offered = (sim) => sim.rows('answers').map(({ id }) => id)

test('lines come one at a time, with their Exprs filled in, and choices with the last', () => {
  const sim = send(village(), USE)
  expect([shown(sim), offered(sim)]).toEqual(['Ann: Hello.', []])
  send(sim, NEXT)
  expect([shown(sim), offered(sim)]).toEqual(['Ann: That makes 0.', ['gift', 'rich', 'bye']])
  send(sim, answer('gift'), NEXT)
  expect([shown(sim), offered(sim)]).toEqual(['Ann: That makes 1.', ['secret', 'rich', 'bye']])
  expect(shown(send(sim, answer('secret')))).toBe('Hm.')
  expect(shown(send(sim, NEXT))).toBe('The wind blows.')
  expect(read(send(sim, NEXT), 'game.talking')).toBe(false)
  expect(read(sim, "times_talked('dlg.ann')")).toBe(1)
  expect(shown(send(sim, USE))).toBe('Ann: Enough.')
})

test('what is not on offer is refused, and changes nothing', () => {
  const sim = village()
  expect(refusalOf(sim, NEXT)).toBe('Nobody is speaking.')
  send(sim, USE)
  expect(refusalOf(sim, answer('bye'))).toBe('That is not a choice just now.')
  expect(refusalOf(sim, USE)).toBe('Not just now.')
  send(sim, NEXT)
  expect(refusalOf(sim, NEXT)).toBe('Choose an answer first.')
  expect(refusalOf(sim, answer('secret'))).toBe('That is not a choice just now.')
  expect(refusalOf(sim, answer('rich'))).toBe('You have 0.')
})

test('a `once` choice is not offered again, even after a save and a load', () => {
  const sim = send(village(), USE, NEXT, answer('gift'), NEXT, answer('bye'))
  const again = send(reloaded(sim).sim, USE, NEXT, answer('gift'))
  expect(read(again, 'var.n')).toBe(1)
})

test('with every choice greyed, the player can still go on', () => {
  const choices = [{ id: 'rich', text: 'Buy.', when: 'var.n > 9', otherwise: 'No.' }]
  const sim = send(village([{ id: 'a', lines: ['Well?'], choices }]), USE, NEXT)
  expect(read(sim, 'game.talking')).toBe(false)
})

test('the player stands still while it lasts, and whom they talk to turns to them', () => {
  const sim = send(village(), USE)
  const x = read(sim, 'player.x')
  play(sim, 30, { move: [-1, 0] })
  expect(read(sim, 'player.x')).toBe(x)
  expect(Math.abs(read(sim, "entity('ann').facing"))).toBeCloseTo(Math.PI)
  play(send(sim, NEXT, answer('bye')), 5, { move: [-1, 0] })
  expect(read(sim, 'player.x')).toBeLessThan(x)
})

test('lines and conversations wait their turn', () => {
  const say = (text, more) => ({ action: 'say', text, ...more })
  const sim = village(
    [{ id: 'a', lines: ['Two.'] }],
    [say('One.', { speaker: 'self' }), START, say('Three.')],
  )
  const seen = [USE, NEXT, NEXT, NEXT].map((command) => shown(send(sim, command)))
  expect(seen).toEqual(['Ann: One.', 'Ann: Two.', 'Three.', ''])
})

test('silent nodes that lead round for ever stop the run, and name the node', () => {
  const sim = village([{ id: 'round', to: 'round' }])
  expect(() => send(sim, USE)).toThrow('node "round" of dlg.ann')
})

test('saving and loading at every tick changes nothing', () => {
  const commands = [USE, NEXT, answer('gift'), NEXT, answer('secret'), NEXT, NEXT, USE, NEXT]
  const frames = commands.flatMap((command) => [{ ...NO_INPUT, commands: [command] }, NO_INPUT])
  const sim = village()
  expect(firstDrift(sim, frames)).toBeUndefined()
  expect(read(sim, "times_talked('dlg.ann')")).toBe(2)
})

test('a save made in talk outlives an edit to it', () => {
  const sim = send(village(), USE, NEXT)
  const shorter = reloaded(sim, village([{ id: 'hello', lines: ['Hi.'] }]).game)
  expect([shown(shorter.sim), shorter.dropped]).toEqual(['Ann: Hi.', []])
  const gone = reloaded(sim, village([{ id: 'other', lines: ['Hi.'] }]).game)
  expect(gone.dropped).toEqual(['the conversation dlg.ann, whose node "hello" is gone'])
  expect(gone.sim.isInputHeld).toBe(false)
})

test.each([
  ['talk ann\nchoose gift\nchoose secret\nassert (var.n == 3 and not game.talking)', undefined],
  ["use ann\nlisten 1\nassert (game.line == 'That makes 0.')", undefined],
  ['talk ann\nchoose secret', 'The choice "secret" is not offered.'],
  ['talk ann\nchoose rich', 'You have 0.'],
  ['choose bye', 'Nobody is offering the choice "bye".'],
  ['talk ann\ngoto place:middle\nuse ann', 'Not just now.'],
])('the tour %j', (tour, problem) => {
  expect(problemsOf(village(), tour)).toEqual(problem ? [expect.stringContaining(problem)] : [])
})

test('a click on someone who is walking away follows them, and talks on catching up', () => {
  const sim = village()
  sim.stage({ action: 'move_to', target: "entity('ann')", at: 'vec(22.5, 0, 16.5)' })
  sim.stage({ action: 'walk_to', target: "entity('ann')", at: 'vec(22.5, 0, 24.5)' })
  play(play(sim, 1, { clicked: true, target: 'ann', point: [22.5, 16.5] }), 360)
  expect(shown(sim)).toBe('Ann: Hello.')
})
