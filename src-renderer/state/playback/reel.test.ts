import { Recorder } from '#engine/run/recorder'
import { WatchTrack } from '#engine/run/watch'
import { NO_INPUT } from '#engine/sim/input-frame'
import { addVar, ruleSet, setVar, tell, vars } from '#kits/core/shorthand'
import { gameOf } from '#kits/rig'
import { expect, test } from 'vitest'
import { Reel } from './reel'

const counting = (by) =>
  gameOf([vars({ n: 0 }), ruleSet([{ on: 'game.tick', do: [addVar('n', by), tell('{var.n}')] }])])

function recorded(steps) {
  const recorder = new Recorder(counting(1))
  recorder.boot(1)
  drive(recorder, steps)
  return recorder
}

function drive(recorder, steps) {
  for (let step = 0; step < steps; step++) recorder.step(NO_INPUT)
}

/** Has time for so many slices of reading. */
const timeFor = (slices) => () => slices-- > 0

const told = ({ index }) =>
  index.byKind
    .get('message.shown')
    .between(0, Infinity)
    .map((event) => Number(index.eventAt(event).fields.text))

test('a run that is played on while it is still being read has each event once, in order', () => {
  const recorder = recorded(100)
  const reel = Reel.recording(recorder)
  reel.read(timeFor(1))
  drive(recorder, 10)
  expect([reel.isRead, reel.reaches(20), reel.reaches(100)]).toEqual([false, true, false])
  reel.read(timeFor(Infinity))
  drive(recorder, 10)
  reel.read(timeFor(Infinity))
  expect(told(reel)).toEqual(Array.from({ length: 120 }, (_, step) => step + 1))
})

test('a watch added late sees the run from its start, and then what is staged and played', () => {
  const recorder = recorded(0)
  const reel = Reel.recording(recorder)
  drive(recorder, 60)
  const track = new WatchTrack('var.n')
  reel.follow(track)
  reel.read(timeFor(Infinity))
  recorder.stage(setVar('n', 500))
  drive(recorder, 1)
  reel.unfollow(track)
  drive(recorder, 1)
  expect([0, 30, 60, 61, 62].map((step) => track.numbers.at(step))).toEqual([0, 30, 500, 501, 501])
})

test('its game is the last that it was under, and its seed is chosen only if it is not the default', () => {
  const recorder = recorded(1)
  const [reel, edited] = [Reel.recording(recorder), counting(2)]
  recorder.rebundle(edited)
  expect(reel.game).toBe(edited)
  expect(reel.chosenSeed).toBeUndefined()
  const other = new Recorder(edited)
  other.boot(7)
  expect(Reel.recording(other).chosenSeed).toBe(7)
})
