import { expect, test } from 'vitest'
import { compile, expectMarked, manifest } from '#engine/pack/tests/rig'
import { act, at, ruleSet } from '../core/shorthand'
import { ledge, meadow, pass } from '../world_tiles/shorthand'
import { BIOME, CAST, estate, FIELD, room, startingIn } from './shorthand'

function expectInMap(fields, patterns) {
  const files = {
    'game.json': manifest('"kits": ["kit.maps"]'),
    'biomes.json': JSON.stringify([BIOME, { ...BIOME, id: 'biome.ice', grounds: [{ id: 'ice' }] }]),
    'cat.json': '{"kind": "Archetype", "id": "arch.cat"}',
    'map.json': `{"kind": "Map", "id": "map.a", "biome": "biome.test",\n${fields}}`,
  }
  expectMarked(files, patterns)
}

const DOTS = '"legend": {".": {}}'
const SMALL = `${DOTS}, "tiles": ["...", "..."]`

test.each([
  [
    `${DOTS}, "tiles": ["...",\n".⟦x⟧x",\n"x.."]`,
    /unknown_tile: "x", at column 1 of row 1, is not in the legend/,
  ],
  [`${DOTS}, "tiles": ["...", "..⟦\\t⟧"]`, /unknown_tile: "\\t", at column 2/],
  [`"legend": {".": {}, "\\"": {}}, "tiles": ["\\"\\"⟦?⟧"]`, /at column 2 of row 0/],
  [`${DOTS}, "tiles": ["...", ".⟦🌲⟧."]`, /unknown_tile: "🌲"/],
  [
    `${DOTS}, "tiles": ["...⟦..⟧", "...", "..."]`,
    /uneven: Row 0 is 5 tiles long, and the Map is 3 wide. Take out 2/,
  ],
  [`${DOTS}, "tiles": ["...", "..⟦"⟧, "..."]`, /uneven: Row 1 is 2 .* Add 1/],
  [`${DOTS}, "tiles": ⟦[⟧""]`, /0 tiles wide/],
  [`${SMALL}, "heights": ["000", "0⟦A⟧0"]`, /"A", at column 1 of row 1, is no height/],
  [`${SMALL}, "heights": ⟦[⟧"000"]`, /"heights" has 1 rows, and "tiles" has 2/],
  [`"legend": {⟦"ab"⟧: {}}, "tiles": ["ab"]`, /map.legend: "ab" is not one plain character/],
  [`"legend": {⟦" "⟧: {}}, "tiles": [" "]`, /map.legend: A space/],
  [`"legend": {"/": {"water": 1, "wall": ⟦1⟧}}, "tiles": ["/"]`, /both water and a wall/],
  [`"legend": {"#": {"ground": ⟦"ice"⟧}}, "tiles": ["#"]`, /not among the grounds of biome.test/],
  [
    `${SMALL}, "places": [{"id": "a", "at": ⟦[⟧3, 0]}]`,
    /outside: The place "a".*columns are 0 to 2/,
  ],
  [`${SMALL}, "areas": [{"id": "a", "at": ⟦[⟧1, 1], "sizeTiles": [1, 2]}]`, /The area "a"/],
  [`${SMALL}, "doors": [{"id": "a", "at": ⟦[⟧2, 0], "widthTiles": 2}]`, /The door "a"/],
  [`${SMALL}, "doors": [{"id": "a", "at": [0, 0], "to": ⟦"b"⟧}]`, /There is no door "b"/],
  [
    `${SMALL}, "entities": [{"id": "a", "arch": "arch.cat", "at": [2.4, 1], "route": [⟦[⟧2.5, 1]]}]`,
    /This stop of "a"/,
  ],
  [`${SMALL}, "entities": [{"id": ⟦"player"⟧, "arch": "arch.cat", "at": [0, 0]}]`, /reserved_id/],
])('a mistake in a Map is one error, at its own character: %s', expectInMap)

function said(documents, world = 'map.yard', spawn = 'start') {
  const fields = JSON.stringify(startingIn(world, spawn).manifest).slice(1, -1)
  const files = { 'game.json': manifest(fields), 'all.json': JSON.stringify(documents) }
  return compile(files, 'L1')
    .diagnostics.filter(({ code }) => /^(map|world|move)\./.test(code))
    .map(({ code, message }) => `${code}: ${message}`)
}

const chestAt = (at) => ({
  entities: [{ id: 'chest', arch: 'arch.chest', at, holds: { 'item.key': 1 } }],
})
const LOCKED = { key: 'item.key' }

test('all that doors lead to is reached, and a key in a chest can be obtained', () => {
  const documents = estate({ down: LOCKED, hall: chestAt([3, 2]) })
  const fields = JSON.stringify(startingIn('map.yard').manifest).slice(1, -1)
  const files = { 'game.json': manifest(fields), 'all.json': JSON.stringify(documents) }
  expect(compile(files, 'L1').diagnostics).toEqual([])
})

test('a key behind its own door is one warning, unless something else gives it', () => {
  const documents = estate({ front: LOCKED, vault: chestAt([0, 0]) })
  expect(said(documents)).toEqual([
    'map.out_of_reach: The door "front" needs item.key, which cannot be got to before it.',
  ])
  const gift = ruleSet([at(5, act('give', { target: 'player', item: 'item.key' }))])
  expect(said([...documents, gift])).toEqual([])
})

test('a scene needs a door or a move_to that leads to it', () => {
  const documents = estate({ down: { to: undefined } })
  expect(said(documents)).toEqual(['map.out_of_reach: No way leads to map.vault.'])
  const leap = ruleSet([at(5, act('move_to', { target: 'player', at: "place('hoard')" }))])
  expect(said([...documents, leap])).toEqual([])
})

test('what a wall or a cliff cuts off is named', () => {
  const vault = {
    tiles: ['...', '...', '###', '...', '...', '#.#'],
    doors: [{ id: 'up', at: [1, 5], facing: 'north', to: 'down' }],
    areas: [{ id: 'nook', at: [0, 0] }],
    ...chestAt([2, 0]),
  }
  const cutOff = ['place "hoard"', 'area "nook"', 'entity "chest"'].map(
    (what) => `map.out_of_reach: The player cannot get to the ${what}.`,
  )
  expect(said(estate({ vault })).sort()).toEqual(cutOff.sort())
  const tiles = vault.tiles.with(2, '...')
  const heights = ['222', '222', '000', '000', '000', '000']
  expect(said(estate({ vault: { ...vault, tiles, heights } })).sort()).toEqual(cutOff)
  expect(said(estate({ vault: { ...vault, tiles, heights: heights.with(2, '010') } }))).toEqual([])
})

test('doors, walkers and the start need ground to stand on', () => {
  const cat = {
    id: 'cat',
    arch: 'arch.cat',
    at: [0, 1],
    route: [
      [1, 1],
      [4, 1],
    ],
  }
  expect(said(estate({ hall: { entities: [cat] } }))).toEqual([
    'map.blocked: "cat" starts where it cannot stand.',
    'map.blocked: "cat" cannot stand at this stop.',
  ])
  expect(said(estate({ down: { facing: 'east' } }))).toContain(
    'map.blocked: Nobody can stand on the east side of the door "down".',
  )
  expect(said(estate({ yard: { legend: { '.': {}, H: { prop: 'house' } } } }))).toEqual([
    'map.blocked: Nobody can walk into the door "front".',
  ])
  expect(said(estate({ yard: { places: [{ id: 'start', at: [4, 1] }] } }))).toEqual([
    'world.bad_start: The player starts where nobody can stand.',
  ])
})

const STAMP = pass('camp', 'stamp', { map: 'map.camp', at: 'middle' })
const stamped = (passes, camp = room('camp', FIELD)) => [meadow(passes)[0], BIOME, ...CAST, camp]

test('a Map is stamped once, where it fits, and is then no scene', () => {
  const inWorld = (documents) => said(documents, 'gen.test', 'middle')
  expect(inWorld(stamped([STAMP]))).toEqual([])
  expect(inWorld(stamped([STAMP, { ...STAMP, id: 'again' }]))).toEqual([
    'map.stamp: map.camp is stamped on gen.test already.',
  ])
  expect(inWorld(stamped([STAMP], room('camp', ['.'.repeat(33)])))).toEqual([
    'map.stamp: map.camp is 33 by 1 tiles, and gen.test only 32 by 32.',
  ])
  expect(said(stamped([STAMP]), 'map.camp', 'middle')).toEqual([
    'world.no_such_scene: map.camp is stamped on gen.test, so it is no scene of its own.',
  ])
})

test('a stamp that the generated land cuts off is named with its seed', () => {
  const top = pass('top', 'place', { place: 'top', prefer: 'north' })
  const camp = room('camp', ['...', '...'], { places: [{ id: 'tent', at: [1, 0] }] })
  const documents = stamped([ledge(9), top, { ...STAMP, at: 'top', blendTiles: 0 }], camp)
  expect(said(documents, 'gen.test', 'middle')).toContain(
    'map.out_of_reach: With seed 1, the player cannot get to the place "tent".',
  )
})
