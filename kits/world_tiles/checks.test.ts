import { expect, test } from 'vitest'
import { compile, manifest } from '#engine/pack/tests/rig'
import { arch } from '../core/shorthand'
import { EAST_SEA, hero, ledge, meadow, pass } from './shorthand'

const NUT = { kind: 'Item', id: 'item.nut' }
const TREE = { id: 'tree', take: { verb: 'pick', yields: [{ item: 'item.nut' }] } }
const ABOVE = { where: { minLevel: 5 } }
const TREES = pass('trees', 'scatter', { prop: 'tree', count: 3 })

function said(documents, spawn = 'middle') {
  const player = `"player": {"arch": "arch.hero", "spawn": "${spawn}"}`
  const files = {
    'game.json': manifest(`"kits": ["kit.harvest"], ${player}`),
    'world.json': JSON.stringify([...documents, ...hero([])]),
  }
  return compile(files, 'L1').diagnostics.map(
    ({ severity, code, message }) => `${severity} ${code}: ${message}`,
  )
}

const withPasses = (...passes) => [...meadow(passes, [TREE]), NUT]

test('a sound world passes', () => {
  expect(said(withPasses(ledge(3), { ...TREES, where: { reachableFrom: 'middle' } }))).toEqual([])
})

test('the player must be able to walk to each place, spawn and kind of thing to take', () => {
  const top = pass('top', 'place', { place: 'top', ...ABOVE })
  const crabs = pass('crabs', 'spawns', { arch: 'arch.crab', count: 3, ...ABOVE })
  const cutOff = [ledge(3), top, crabs, { ...TREES, ...ABOVE }]
  expect(said([...withPasses(...cutOff), arch('crab')])).toEqual([
    'warning world.out_of_reach: With seed 1, the player cannot walk to the place "top".',
    'warning world.out_of_reach: With seed 1, the player cannot walk to one arch.crab.',
    'warning world.out_of_reach: With seed 1, the player cannot walk to any "tree".',
  ])
  const trail = pass('trail', 'trail', { from: 'middle', to: 'top' })
  expect(said([...withPasses(...cutOff, trail), arch('crab')])).toEqual([])
})

test('the player must start on land', () => {
  const cape = pass('cape', 'place', { place: 'cape', prefer: 'east' })
  expect(said(withPasses(cape, EAST_SEA, TREES), 'cape')).toEqual([
    'warning world.bad_start: With seed 1, the player starts in water.',
  ])
})

test("a world that cannot be made on the game's own seed is an error, said once", () => {
  expect(said(withPasses({ ...TREES, ...ABOVE }))).toEqual([
    expect.stringMatching(/^error world.no_room: The pass "trees" stops the world of seed 1/),
  ])
})

test('a pass may use only what its own Biome has', () => {
  const other = { kind: 'Biome', id: 'biome.other', grounds: [{ id: 'mad' }] }
  expect(said([...withPasses(TREES, pass('mad', 'ground', { ground: 'mad' })), other])).toEqual([
    expect.stringMatching(/world.not_in_biome.*"mad" is not among the grounds of biome.test/),
  ])
})

test('an item on a prop that no pass scatters cannot be had', () => {
  expect(said(withPasses())).toEqual([expect.stringMatching(/item.nut cannot be obtained/)])
})

test('the kit needs a world', () => {
  const { diagnostics } = compile({ 'game.json': manifest('"kits": ["kit.world_tiles"]') })
  expect(diagnostics.map(({ code }) => code)).toEqual(['world.none'])
})
