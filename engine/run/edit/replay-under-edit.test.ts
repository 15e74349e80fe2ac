import { expect, test } from 'vitest'
import { addVar, at, ruleSet, spawn, vars } from '#kits/core/shorthand'
import { yard, YARD_TOUR } from '#kits/core/yard'
import { play } from '../playthrough'
import { replayUnderEdit } from './replay-under-edit'
import { simulatesAlike } from './simulates-alike'

const game = yard()
const tour = (text) => ({ kind: 'tour', file: 'a.tour', text })
const withRules = (...rules) => yard({ documents: [{ ...ruleSet(rules), id: 'rules.edit' }] })

function underEdit(edited, plan, again = plan) {
  const { run } = play(game, plan)
  return replayUnderEdit({ run, games: new Map([[run.bundle, game]]), plan: again }, edited)
}

test('it finds the exact tick and fields at which the runs part, and how each ends', () => {
  const { comparison } = underEdit(yard({ bite: 10 }), tour(YARD_TOUR))
  expect(comparison.parting).toEqual({
    step: 92,
    tick: 92,
    fields: [{ path: 'player health', before: 48, after: 40 }],
    more: 0,
  })
  expect([comparison.before.stats, comparison.after.stats]).toEqual([
    { health: 46 },
    { health: 30 },
  ])
})

test('it finds a difference that heals by the next tick', () => {
  const { comparison } = underEdit(withRules(at(70, addVar('gold')), at(71, addVar('gold', -1))), {
    kind: 'idle',
    ticks: 200,
  })
  expect(comparison.parting).toMatchObject({
    tick: 70,
    fields: [{ path: 'var.gold', before: 0, after: 1 }],
  })
  expect(comparison.after).toEqual(comparison.before)
})

test.each([0, 50])('it finds a newcomer at tick %i, the first or the last', (tick) => {
  const { parting } = underEdit(withRules(at(tick, spawn('hero'))), {
    kind: 'idle',
    ticks: 50,
  }).comparison
  expect(parting.tick).toBe(tick)
  expect(parting.fields).toContainEqual({ path: 'hero.0 alive', before: false, after: true })
})

test('an edit that changes nothing in this run does not part from it', () => {
  const edited = yard({ documents: [{ ...vars({ unused: 1 }), id: 'stats.more' }] })
  expect(underEdit(edited, tour(YARD_TOUR)).comparison.parting).toBeUndefined()
})

test('a tour is run again, and recorded input is given as it was', () => {
  const plan = tour('press shout; until (player.health < 45) 3')
  const edited = yard({ bite: 10 })
  expect(underEdit(edited, plan).played.ticks).toBe(2)
  expect(underEdit(edited, plan, null).played.ticks).toBe(181)
})

test('only an edit that bears on the plan needs a new simulation', () => {
  const test1 = (ticks) => yard({ documents: [{ kind: 'Playtest', id: 'test.a', ticks }] })
  const turned = (yawDeg) =>
    yard({ documents: [{ kind: 'CameraRig', id: 'cam.a', rig: 'ortho3d', yawDeg }] })
  expect(simulatesAlike(turned(0), turned(45))).toBe(true)
  expect(simulatesAlike(game, yard({ bite: 3 }))).toBe(false)
  expect(simulatesAlike(test1(1), test1(2))).toBe(true)
  expect(simulatesAlike(test1(1), test1(2), { kind: 'playtest', id: 'test.a' })).toBe(false)
})
