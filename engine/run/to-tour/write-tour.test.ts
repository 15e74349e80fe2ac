import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addVar } from '#kits/core/shorthand'
import { yard, YARD_TOUR } from '#kits/core/yard'
import { kits } from '#kits/index'
import { checkLooseTour } from '../../pack/check/tours'
import { Session } from '../../session/session'
import { play } from '../playthrough'
import { Recorder } from '../recorder'
import { writeTour } from './write-tour'

const game = yard()
const played = (text) => play(game, { kind: 'tour', file: 'a.tour', text })

test('a run reads as what was done, what happened and how it ended', () => {
  const { run } = played('seed 7; wait 1.5; hold dig 0.5; press shout; wait 1; press yield')
  expect(
    writeTour(run, game)
      .replace(/ - [\d.]+/, ' - N')
      .split('\n'),
  ).toEqual([
    'seed 7',
    'wait 1.5',
    'hold dig 0.5',
    'hold shout',
    'await event:alarm 2',
    'release shout',
    'wait 1',
    'hold yield',
    'wait 0.01',
    'await lost 1',
    'assert abs(var.luck - N) < 0.01',
    'assert var.dug == 30',
    '',
  ])
})

test('saves, loads, staging and shots are kept', () => {
  const original = played(YARD_TOUR)
  const text = writeTour(original.run, game)
  expect(text).toMatch(/save slot1\n[^]*do \{"action":"spawn"[^]*load slot1\nshot back/)
  expect(played(text)).toMatchObject({ problems: [], stateHash: original.stateHash })
})

test('a game that was given up is left out, unless a save from it is loaded', () => {
  const tourOf = (text) => writeTour(played(text).run, game)
  expect(tourOf('wait 3; boot; wait 1')).toMatch(/^seed 1\nwait 1\n/)
  expect(tourOf('wait 3; save a; quit; load a')).toMatch(
    /^seed 1\nwait 3\nsave slot1\nboot\nload slot1\n/,
  )
})

test('a run that goes on from a save made elsewhere is refused, with the reason', () => {
  const elsewhere = new Recorder(game)
  elsewhere.boot(9)
  const recorder = new Recorder(game)
  recorder.boot(1)
  recorder.load(elsewhere.sim.save())
  expect(() => writeTour(recorder.run, game)).toThrow('a save from another run')
})

test('whatever a player does becomes a tour that checks, passes and ends in the same state', () => {
  const actions = fc.subarray(['jump', 'dig', 'shout', 'move_up'])
  const direction = fc.constantFrom(undefined, [0.6, -0.8], [Math.SQRT1_2, Math.SQRT1_2], [1e-7, 0])
  const intent = fc.record({
    down: actions,
    taps: fc.oneof(fc.constant([]), actions),
    move: direction,
    aim: direction,
    point: fc.constantFrom(undefined, [1.5, -2], [0.015625, 3]),
    clicked: fc.boolean(),
    target: fc.constantFrom(undefined, 'guard.0'),
  })
  const gesture = fc.tuple(intent, fc.nat(70), fc.boolean())
  const property = fc.property(fc.array(gesture, { maxLength: 12 }), (gestures) => {
    const session = new Session(new Recorder(game))
    session.begin(4, { title: false })
    for (const [first, steps, stages] of gestures) {
      session.advance({ ...first, clicked: first.clicked && !!first.point })
      for (let i = 0; i < steps; i++) session.advance({ ...first, taps: [], clicked: false })
      if (stages) session.recorder.stage(addVar('gold'))
    }
    const text = writeTour(session.recorder.run, game)
    expect(checkLooseTour(game.bundle, kits, 'a.tour', text)).toEqual([])
    expect(played(text)).toMatchObject({ problems: [], stateHash: session.sim.hash() })
  })
  fc.assert(property, { seed: 21, numRuns: 60 })
})
