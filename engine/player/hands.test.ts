import { describe, expect, test } from 'vitest'
import { KeyGate } from '../session/key-gate'
import { Controls } from './controls'
import { Hands } from './hands'
import { Pace } from './pace'
import { readPad } from './pad'

const action = (id, keys, pad = [], mouse = []) => ({ id, keys, pad, mouse })
const controls = new Controls([
  action('move_up', ['KeyW', 'ArrowUp']),
  action('move_right', ['KeyD']),
  action('use', ['KeyE'], ['a']),
  action('sprint', ['ShiftLeft']),
  action('attack', [], [], ['right']),
])

/** A camera turned by 45 degrees, over ground of 10 pixels to the metre. */
const camera = {
  toWorld: ([x, y]) => [(x + y) * Math.SQRT1_2, (y - x) * Math.SQRT1_2],
  pick: (x, y) => ({ point: [x / 10, y / 10], target: x > 100 ? 'prop:pine.3' : undefined }),
}

function rig() {
  const hands = new Hands(controls)
  const gate = new KeyGate()
  const frame = (pad?) => {
    const intent = hands.poll(camera, pad)
    return gate.pass(intent, gate.press(intent))
  }
  return { hands, frame }
}

const padWith = (axes, ...pressed) =>
  readPad([
    null,
    { axes, buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: pressed.includes(i) })) },
  ])

describe('keys', () => {
  test('a tap between two ticks presses once', () => {
    const { hands, frame } = rig()
    hands.down('keys', 'KeyE')
    hands.up('keys', 'KeyE')
    expect(frame()).toMatchObject({ down: [], pressed: ['use'], released: ['use'] })
    expect(frame()).toMatchObject({ down: [], pressed: [], released: [] })
  })

  test('letting go and pressing again between two ticks presses again', () => {
    const { hands, frame } = rig()
    hands.down('keys', 'KeyE')
    frame()
    hands.up('keys', 'KeyE')
    hands.down('keys', 'KeyE')
    expect(frame()).toMatchObject({ down: ['use'], pressed: ['use'], released: [] })
  })

  test('an action with two keys is down until both are up', () => {
    const { hands, frame } = rig()
    hands.down('keys', 'KeyW')
    frame()
    hands.down('keys', 'ArrowUp')
    hands.up('keys', 'KeyW')
    expect(frame()).toMatchObject({ down: ['move_up'], pressed: [], released: [] })
  })

  test('losing the focus releases every key', () => {
    const { hands, frame } = rig()
    hands.down('keys', 'KeyW')
    hands.down('mouse', 'right')
    frame()
    hands.release()
    expect(frame()).toMatchObject({ move: [0, 0], down: [], released: ['move_up', 'attack'] })
  })

  test('steering is turned by the camera, and lies on a grid of 1/64', () => {
    const { hands, frame } = rig()
    hands.down('keys', 'KeyW')
    expect(frame().move).toEqual([-45 / 64, -45 / 64])
    hands.down('keys', 'KeyD')
    expect(frame().move).toEqual([0, -1])
  })

  test('are named as they are printed', () => {
    const azerty = new Map([['KeyW', 'z']])
    const names = ['move_up', 'sprint', 'attack', 'nothing'].map((id) =>
      controls.nameOf(id, false, azerty),
    )
    expect(names).toEqual(['Z', 'Shift', 'right click', undefined])
    expect([controls.capOf('use', true), controls.capOf('move_up')]).toEqual(['A', 'WD'])
  })
})

describe('the pointer', () => {
  test('clicks once, where it was then, and stays where it is now', () => {
    const { hands, frame } = rig()
    hands.click([123, 40])
    hands.pointAt([10, 10])
    expect(frame()).toMatchObject({ point: [787 / 64, 4], clicked: true, target: 'prop:pine.3' })
    expect(frame()).toEqual({
      move: [0, 0],
      aim: [0, 0],
      down: [],
      pressed: [],
      released: [],
      point: [1, 1],
    })
  })

  test('is put away by steering', () => {
    const { hands, frame } = rig()
    hands.pointAt([10, 10])
    hands.down('keys', 'KeyW')
    expect(frame().point).toBeUndefined()
  })

  test('goes on aiming through steering, in a game that asks for that', () => {
    const { hands, frame } = rig()
    hands.controls = new Controls(controls.actions, undefined, true)
    hands.pointAt([10, 10])
    hands.down('keys', 'KeyW')
    expect([frame().point, frame().point]).toEqual([
      [1, 1],
      [1, 1],
    ])
  })
})

describe('a gamepad', () => {
  test('at rest is no input, though its sticks drift', () => {
    expect(padWith([0.1, -0.1, 0.05, 0])).toBeUndefined()
  })

  test('presses by button, and steers by how far its stick leans', () => {
    const { frame } = rig()
    expect(frame(padWith([0.44, 0], 0))).toMatchObject({
      move: [13 / 64, -13 / 64],
      pressed: ['use'],
    })
    const full = frame(padWith([1, -1, 0, 1]))
    expect(full).toMatchObject({ move: [0, -1], aim: [45 / 64, 45 / 64], pressed: ['move_up'] })
  })
})

describe('the pace', () => {
  test.each([30, 60, 75, 144])('is 60 steps a second at %i frames', (fps) => {
    const pace = new Pace()
    const steps = Array.from({ length: fps * 2 + 1 }, (_, i) => pace.stepsAt((i * 1000) / fps, 60))
    expect(steps.reduce((sum, count) => sum + count)).toBe(120)
  })

  test('leaves the share of a step to interpolate by', () => {
    const pace = new Pace()
    pace.stepsAt(0, 10)
    expect([pace.stepsAt(125, 10), pace.alpha]).toEqual([1, 0.25])
  })

  test('discards hidden time, and most of a stall', () => {
    const pace = new Pace()
    pace.stepsAt(0, 60)
    pace.rest()
    expect([pace.stepsAt(60_000, 60), pace.stepsAt(120_000, 60)]).toEqual([0, 15])
  })
})
