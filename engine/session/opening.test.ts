import { expect, test } from 'vitest'
import { gameOf } from '#kits/rig'
import { Scope } from '../expr/value'
import { Recorder } from '../run/recorder'
import { openingIn, queryOf, stageOpening } from './opening'
import { Session } from './session'

function opened(opening, kits = ['kit.clock']) {
  const session = new Session(new Recorder(gameOf([], { manifest: { kits } })))
  session.begin(1, { title: false })
  stageOpening(session, opening)
  return session
}

test('an hour is staged, and takes no step', () => {
  const { sim, recorder } = opened({ hour: 19.5 })
  expect([sim.look('game.clock').read(new Scope()), sim.tick]).toEqual(['19:30', 0])
  expect(recorder.run.marks.map(({ type }) => type)).toEqual(['boot', 'stage'])
})

test.each([
  [{ hour: 3 }, 'This game has no clock to set.'],
  [{ at: 'moon' }, 'There is nothing called "moon" to stand at.'],
  [{ level: 'gen.cave' }, 'There is no scene "gen.cave".'],
  [{ screen: 'ui.map' }, 'There is no Screen "ui.map".'],
])('%j is refused by a game that lacks it', (opening, message) => {
  expect(() => opened(opening, [])).toThrow(message)
})

test('an opening goes through an address whole', () => {
  const opening = { seed: 0, hour: 0.5, at: 'prop:a&b=c é', level: 'gen.a', screen: 'ui.a' }
  expect(openingIn(new URLSearchParams(queryOf(opening)))).toEqual(opening)
  expect(() => openingIn(new URLSearchParams('hour=noon'))).toThrow('must be a number')
})
