import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Sim } from '#engine/sim/sim'
import { boot, gameOf, told } from '../../rig'
import { meadow } from '../../world_tiles/shorthand'
import { act, arch, at, ruleSet, spawn, tell } from '../shorthand'

const read = (sim, src) => sim.look(src).of(0)
const crabAt = (x) => spawn('crab', { at: `vec(${x}, 0, 0)` })
const shore = (...actions) =>
  boot([arch('crab'), ruleSet([at(0, ...[4, 2, -2, 9].map(crabAt), ...actions)])])

test.each([
  ["nearest('crab', vec(0, 5, 0), 2).id", 'crab.1'],
  ["nearest('crab', vec(0, 0, 0), 1.9) == nobody", true],
  ["nearest('crab', entity('crab.0'), 9).id", 'crab.0'],
  ["nearest_other('crab', entity('crab.0'), 9).id", 'crab.1'],
  ["entity('crab.9') == nobody", true],
  ["count_near('crab', vec(0, 0, 0), 4)", 3],
  ["count_near('crab', vec(0, 0, 0), -4)", 0],
  ['dir(90) == vec(0, 0, 1) and dir(-540) == vec(-1, 0, 0)', true],
  ["angle_to(entity('crab.0'), vec(4, 0, -3))", -90],
  ["bearing(entity('crab.0'), vec(4, 0, 3))", 90],
  ["middle_of('crab', vec(3, 0, 0), 1).x + middle_of('crab', vec(50, 0, 0), 1).x", 53],
  ['round(2.5) + round(-0.4)', 3],
])('%s is %s', (src, value) => expect(read(shore(), src)).toBe(value))

test('for_each with a radius goes in spawn order, and skips one that has gone', () => {
  const each = [tell('{it.id}'), act('despawn', { target: "nearest('crab', vec(2, 0, 0), 99)" })]
  const sim = shore(act('for_each', { tag: 'crab', near: 'vec(0, 0, 0)', radiusM: 4, do: each }))
  expect(told(sim)).toEqual(['0 crab.0', '0 crab.2'])
})

test('an entity will do for a point, and facingDeg is in degrees', () => {
  const sim = shore(spawn('crab', { id: 'last', at: "entity('crab.3')", facingDeg: 450 }))
  expect(read(sim, "entity('last').x + entity('last').facingDeg")).toBe(99)
})

test.each([
  [act('for_each', { tag: 'crab', radiusM: 3 }), /"radiusM" needs "near"/],
  [spawn('crab', { facing: 1, facingDeg: 1 }), /both "facing" and "facingDeg"/],
])('fields that do not agree are refused: %#', (action, words) => {
  expect(() => shore(action)).toThrow(words)
})

test("a world's index finds just what looking at everyone does", () => {
  const scatter = (slug) =>
    spawn(slug, { count: 150, at: 'vec(floor(random() * 40) - 4, 0, floor(random() * 32))' })
  const documents = [arch('crab'), arch('gull'), ruleSet([at(0, scatter('crab'), scatter('gull'))])]
  const sims = [
    gameOf(documents),
    gameOf([...documents, ...meadow()], { manifest: { kits: ['kit.world_tiles'] } }),
  ].map((game) => new Sim(game, 1))
  for (const sim of sims) sim.boot()
  const half = (min, max) => fc.integer({ min: min * 2, max: max * 2 }).map((n) => n / 2)
  fc.assert(
    fc.property(half(-6, 38), half(-6, 38), half(0, 10), (x, z, radiusM) => {
      const args = `('crab', vec(${x}, 0, ${z}), ${radiusM})`
      for (const src of [`nearest${args}`, `count_near${args}`])
        expect(read(sims[1], src)).toBe(read(sims[0], src))
    }),
    { seed: 8 },
  )
})
