import { expect, test } from 'vitest'
import { affine, apply, compose } from './affine'
import { AT_REST, blend, jointsIn, stanceIn } from './stance'

const near = (point) => point.map((part) => expect.closeTo(part, 9))
const pitched = (deg) => ({ ...AT_REST, turnDeg: [0, 0, deg] })
const key = (share, deg) => ({ share, stance: [pitched(deg)] })
const pitchIn = (clips, ...moment) => stanceIn({ joints: [], clips }, ...moment)[0]?.turnDeg[2]

test('a turn rolls, then pitches, then yaws', () => {
  const turn = (turnDeg) => affine([0, 0, 0], turnDeg)
  expect(apply(turn([90, 0, 0]), [0, 1, 0])).toEqual(near([0, 0, 1]))
  expect(apply(turn([0, 0, 90]), [1, 0, 0])).toEqual(near([0, 1, 0]))
  expect(apply(turn([0, 90, 0]), [1, 0, 0])).toEqual(near([0, 0, -1]))
  const inTurn = compose(turn([0, 50, 0]), compose(turn([0, 0, 70]), turn([20, 0, 0])))
  expect(apply(turn([20, 50, 70]), [1, 2, 3])).toEqual(near(apply(inTurn, [1, 2, 3])))
})

test('a joint turns about its pivot and carries its children', () => {
  const joints = [
    { parent: -1, pivot: [0, 2, 0] },
    { parent: 0, pivot: [0, 1, 0] },
  ]
  const [shoulder, elbow] = jointsIn({ joints, clips: {} }, [pitched(90), pitched(90)])
  expect(apply(shoulder, [0, 1, 0])).toEqual(near([1, 2, 0]))
  expect(apply(elbow, [0, 0, 0])).toEqual(near([1, 3, 0]))
})

test('a pose holds its first and last keys, and a walk goes round', () => {
  const keys = [key(0.25, 10), key(0.75, 30)]
  const shares = [0, 0.25, 0.5, 1]
  expect(shares.map((at) => pitchIn({ swing: { keys } }, 'swing', at, 0))).toEqual([10, 10, 20, 30])
  expect(shares.map((at) => pitchIn({ walk: { keys } }, 'walk', at, 0))).toEqual([20, 10, 20, 20])
})

test('a pose with a cycle goes by the clock, and one that is missing shows idle', () => {
  const clips = { idle: { cycleSec: 2, keys: [key(0, 0), key(0.5, 40)] } }
  expect([0, 1, 2, 7].map((timeSec) => pitchIn(clips, 'hurt', 0.3, timeSec))).toEqual([
    0, 40, 0, 40,
  ])
  expect(pitchIn({}, 'walk', 0.5, 1)).toBeUndefined()
})

test('a body that has rolled right over does not roll back', () => {
  expect(blend([pitched(-350)], [AT_REST], 0.5)[0].turnDeg[2]).toBe(5)
})
