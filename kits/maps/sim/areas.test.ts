import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, arch, at, ruleSet, tell } from '../../core/shorthand'
import { boot, firstDrift, play, told } from '../../rig'
import { read } from '../../use/shorthand'
import { estate, startingIn } from '../shorthand'

const STRIP = {
  id: 'strip',
  at: [6, 3],
  sizeTiles: [1, 4],
  onEnter: [tell('in {self.id}')],
  onExit: [tell('out {self.id}')],
}
const CAT = { id: 'cat', arch: 'arch.cat', at: [8, 4] }
const toCat = (action, fields) => act(action, { target: "entity('cat')", ...fields })

const yard = (area, entities, ...more) =>
  boot(
    [...estate({ yard: { areas: [{ ...STRIP, ...area }], entities } }), ...more],
    startingIn('map.yard'),
  )

const words = (messages) => messages.map((each) => each.replace(/^\d+ /, ''))
const walkingEast = (sim) =>
  words(Array.from({ length: 60 }, () => told(play(sim, 1, { move: [1, 0] }))).flat())

test('any body is reported once as it enters, and once as it leaves', () => {
  const sim = yard({}, [CAT], ruleSet([at(20, toCat('walk_to', { at: 'vec(6.5, 0, 3.5)' }))]))
  expect(walkingEast(sim)).toEqual(['in player', 'out player', 'in cat'])
  expect(read(sim, "count_in('strip') == 1 and in_area(entity('cat'), 'strip')")).toBe(true)
})

test('`for` narrows it to a tag', () => {
  expect(walkingEast(yard({ for: 'cat' }, [CAT]))).toEqual([])
})

test('a body that crosses within one tick has entered and left', () => {
  const dart = arch('dart', {
    components: [{ component: 'move', speedMps: 300, turnDegPerSec: 99_999 }],
  })
  const dash = ruleSet([at(1, toCat('walk_to', { at: 'vec(0.5, 0, 4.5)' }))])
  const sim = yard({}, [{ ...CAT, arch: 'arch.dart' }], dart, dash)
  expect(told(sim, 5)).toEqual(['2 in cat', '2 out cat'])
})

test('one that starts inside enters, and one that is despawned or taken away leaves', () => {
  const inside = [{ ...CAT, at: [6, 4] }]
  expect(told(yard({}, inside, ruleSet([at(3, toCat('despawn'))])), 5)).toEqual([
    '1 in cat',
    '3 out cat',
  ])
  const away = ruleSet([at(3, toCat('move_to', { at: "place('hoard')" }))])
  expect(told(yard({}, inside, away), 5)).toEqual(['1 in cat', '4 out cat'])
})

test('a load does not enter an area again', () => {
  const frames = Array.from({ length: 60 }, () => ({ ...NO_INPUT, move: [1, 0] }))
  expect(
    firstDrift(
      yard({}, [
        {
          ...CAT,
          route: [
            [5, 4],
            [8, 4],
          ],
        },
      ]),
      frames,
    ),
  ).toBeUndefined()
})
