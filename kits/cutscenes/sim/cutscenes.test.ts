import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { NEXT, send, shown, withAnn } from '../../dialogue/shorthand'
import { firstDrift, play, reloaded } from '../../rig'
import { problemsOf, read } from '../../use/shorthand'

const USE = { command: 'use', target: 'ann' }
const ann = { actor: 'ann' }
const step = (action, args) => ({ action, args })

const STEPS = [
  step('camera_to', { at: 'vec(20, 0, 10)' }),
  step('say', { speaker: ann, text: 'Look.' }),
  step('camera_follow', { target: ann }),
  step('walk_to', { target: ann, at: 'vec(19.5, 0, 16.5)', wait: true }),
  step('turn_to', { target: ann, at: 'player.pos' }),
  step('say', { text: "She is at {floor(entity('ann').x)}." }),
]

const staged = (steps = STEPS) =>
  withAnn([{ action: 'play_cutscene', sequence: 'scene' }], [], [{ name: 'scene', steps }])

test('it waits for each line and for the walk, and then gives back control and the camera', () => {
  const sim = play(send(staged(), USE), 100, { move: [-1, 0] })
  expect(shown(sim)).toBe('Ann: Look.')
  expect(sim.surface().camera).toEqual({ targetRow: -1, point: { x: 20, y: 0, z: 10 } })

  play(send(sim, NEXT), 10, { move: [-1, 0] })
  expect([shown(sim), read(sim, 'game.cutscene')]).toEqual(['', true])
  expect(sim.surface().camera.targetRow).toBe(sim.entities.find('ann'))
  expect(shown(play(sim, 60))).toBe('She is at 19.')
  expect(read(sim, 'player.x')).toBe(16.5)

  send(sim, NEXT)
  expect(sim.happenings().map(({ id }) => id)).toContain('cutscene.ended')
  expect([sim.isInputHeld, sim.surface().camera.targetRow]).toEqual([false, sim.player])
})

test('a step that fails does not leave the player without control', () => {
  const sim = send(
    staged([STEPS[0], step('say', { speaker: { actor: 'ghost' }, text: 'Boo.' })]),
    USE,
  )
  expect(sim.problems).toHaveLength(1)
  expect([sim.isInputHeld, sim.surface().camera.targetRow]).toEqual([false, sim.player])
})

test('nor does an edit to it under a save', () => {
  const sim = play(send(staged(), USE, NEXT), 1, { commands: [NEXT] })
  expect(sim.isInputHeld).toBe(true)
  const { sim: loaded, dropped } = reloaded(sim, staged(STEPS.slice(1)).game)
  expect([loaded.isInputHeld, dropped.length]).toEqual([false, 1])
})

test('saving and loading at every tick changes nothing, and says no line twice', () => {
  const idle = (ticks) => Array.from({ length: ticks }, () => NO_INPUT)
  const sent = (command) => ({ ...NO_INPUT, commands: [command] })
  const sim = staged()
  expect(
    firstDrift(sim, [sent(USE), ...idle(3), sent(NEXT), ...idle(45), sent(NEXT)]),
  ).toBeUndefined()
  expect(sim.isInputHeld).toBe(false)
})

test.each([
  ['use ann\nwatch\nassert (not game.cutscene)', undefined],
  ["use ann\nwatch 2\nassert (game.line == 'She is at 19.')", undefined],
  ['watch', 'No cutscene is under way.'],
  ['use ann\nlisten\ngoto ann\ngoto near ann 0.1', 'The game has taken control.'],
])('the tour %j', (tour, problem) => {
  expect(problemsOf(staged(), tour)).toEqual(problem ? [expect.stringContaining(problem)] : [])
})
