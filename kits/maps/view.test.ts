import { expect, test } from 'vitest'
import { Look, workshopOf } from '#engine/present/look'
import { style } from '#engine/kit/documents/look'
import { gameOf } from '../rig'
import { views } from '../views'
import { biome } from '../world_tiles/biome'
import { meshChunk } from '../world_tiles/view/chunk'
import { coatsOf } from '../world_tiles/view/coats'
import { terrainOfMap } from './lay'
import { map } from './map'
import { BIOME, room } from './shorthand'

function cornersOf(tiles, fields) {
  const documents = [
    BIOME,
    room('a', tiles, fields),
    { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' },
  ]
  const game = gameOf(documents, { manifest: { kits: ['kit.maps'] } })
  const made = game.get(biome, 'biome.test')
  const look = new Look(game, game.get(style, 'style.a'), workshopOf(views))
  const { positions } = meshChunk(
    terrainOfMap(game.get(map, 'map.a'), made),
    coatsOf(made, look),
    0,
    0,
  ).facets
  return Array.from({ length: positions.length / 3 }, (_, at) =>
    positions.subarray(3 * at, 3 * at + 3),
  )
}

test('a room is drawn on the grid, with nothing in its gaps', () => {
  const corners = cornersOf(['#.  ', '..  '], { interior: {} })
  expect(
    corners.filter(([x, , z]) => !Number.isInteger(x) || !Number.isInteger(z) || x > 2),
  ).toEqual([])
  expect(corners.filter(([, y]) => y === 2).every(([x, , z]) => x <= 1 && z <= 1)).toBe(true)
  expect(Math.max(...corners.map(([, y]) => y))).toBe(2)
})

test('out of doors a wall is still plumb, though the ground wanders', () => {
  const corners = cornersOf(['....', '.#..', '....', '....'])
  const isOnGrid = ([x, , z]) => Number.isInteger(x) && Number.isInteger(z)
  expect(corners.filter(([, y]) => y > 0.4).every(isOnGrid)).toBe(true)
  expect(corners.every(isOnGrid)).toBe(false)
})
