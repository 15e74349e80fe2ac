import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compare } from '#engine/base/order'
import { meetTriangle } from '#engine/mesh/ray'
import { waterY } from '../terrain'
import { meshChunk, tilesOfChunk } from './chunk'
import { TileLand } from './land'
import { Relief } from './relief'

const finish = { grain: 0.3, gloss: 0, glow: 0, sway: 0, alerts: 0 }
const coatOf = (pattern) => ({
  base: [0, 1, 0],
  mottled: [0, 0.8, 0],
  growth: [0, 1, 1],
  finish,
  pattern,
})
const coatsOf = (...patterns) => ({
  grounds: patterns.map(coatOf),
  cliff: { ...coatOf('cracks'), base: [1, 0, 0], mottled: [1, 0, 0] },
  shallows: [0, 0.5, 1],
  deep: [0, 0, 0.5],
  foam: [1, 1, 1],
})
const PLAIN = coatsOf('plain', 'plain')
const SIZE = 8

function gridOf(levelAt, { sea = 0, groundAt = () => 0, size = SIZE } = {}) {
  const column = (read) =>
    Uint8Array.from({ length: size * size }, (_, at) => read(at % size, Math.floor(at / size), at))
  const grounds = [{ look: { edge: 'terrace' } }, { look: { edge: 'slope' } }]
  const biome = { levelHeightM: 0.5, stepLevels: 1, grounds, water: { level: sea } }
  return {
    width: size,
    depth: size,
    biome,
    levels: column(levelAt),
    waters: column(() => sea),
    grounds: column(groundAt),
  }
}

const tiles = (most) => fc.array(fc.nat(most), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE })
const anyGrid = (sea) =>
  fc
    .tuple(fc.oneof(tiles(1), tiles(5)), tiles(1))
    .map(([levels, grounds]) =>
      gridOf((_x, _z, at) => levels[at], { sea, groundAt: (_x, _z, at) => grounds[at] }),
    )

const inGroups = (numbers, size) =>
  Array.from({ length: numbers.length / size }, (_, at) =>
    Array.from(numbers.slice(at * size, (at + 1) * size)),
  )
const trianglesOf = ({ positions }) => inGroups(inGroups(positions, 3), 3)

test('chunks meshed apart have exactly the facets and water of the whole', () => {
  const coats = coatsOf('tufts', 'speckle')
  const linesOf = ({ facets, water }) => {
    const lines = (...columns) => columns[0].map((_, at) => columns.map((one) => one[at]).join())
    const wet = water
      ? lines(inGroups(water.positions, 9), inGroups(water.shores, 6), inGroups(water.colors, 12))
      : []
    return [...lines(inGroups(facets.positions, 9), inGroups(facets.colors, 12)), ...wet]
  }
  const joins = (grid) => {
    const quarters = [0, 4].flatMap((left) =>
      [0, 4].map((top) => meshChunk(grid, coats, left, top, 4)),
    )
    expect(quarters.flatMap(linesOf).toSorted(compare)).toEqual(
      linesOf(meshChunk(grid, coats, 0, 0, SIZE)).toSorted(compare),
    )
  }
  fc.assert(fc.property(anyGrid(1), joins), { numRuns: 8 })
})

test('the ground has no cracks: inside the rim, every edge has a facet on each side', () => {
  const isTight = (grid) => {
    const edges = trianglesOf(meshChunk(grid, PLAIN, 0, 0, SIZE).facets).flatMap((corners) =>
      corners.map((from, at) => [from, corners[(at + 1) % 3]]),
    )
    const all = new Set(edges.map((edge) => edge.join(' ')))
    const isInside = ([x, , z]) => Math.min(x, z) > 1 && Math.max(x, z) < SIZE - 1
    expect(
      edges.filter((edge) => edge.every(isInside) && !all.has(edge.toReversed().join(' '))),
    ).toEqual([])
  }
  fc.assert(fc.property(anyGrid(0), isTight), { numRuns: 20 })
})

test("a cliff takes the rock's colours, a bank its own, and a slope has no wall", () => {
  const wallColors = (rise, ground) => {
    const grid = gridOf((_x, z) => (z < 4 ? rise : 0), { groundAt: () => ground })
    const { facets, castingCorners } = meshChunk(grid, PLAIN, 2, 2, 4)
    const colors = inGroups(facets.colors, 4).slice(0, castingCorners)
    return [...new Set(colors.map(([red]) => (red > 0 ? 'rock' : 'turf')))]
  }
  expect([wallColors(3, 0), wallColors(1, 0), wallColors(1, 1), wallColors(3, 1)]).toEqual([
    ['rock'],
    ['turf'],
    [],
    ['rock'],
  ])
})

test('the sea goes on past the edge of the world, and land ends there', () => {
  const grid = gridOf((x) => (x < 4 ? 0 : 5), { sea: 4 })
  const { water, facets } = meshChunk(grid, PLAIN, -20, 0, 4)
  expect(new Set(inGroups(water.positions, 3).map(([, y]) => y))).toEqual(
    new Set([Math.fround(waterY(grid.biome, 4))]),
  )
  expect(facets.positions).toHaveLength(0)
  const beyond = meshChunk(grid, PLAIN, 20, 0, 4)
  expect([beyond.water, beyond.facets.positions.length]).toEqual([undefined, 0])
})

test.each(['speckle', 'tufts', 'grain', 'flagstones', 'cracks'])('%s adds detail', (pattern) => {
  const cornersIn = (coats) =>
    meshChunk(
      gridOf(() => 0),
      coats,
      0,
      0,
      SIZE,
    ).facets.positions.length
  expect(cornersIn(coatsOf(pattern))).toBeGreaterThan(cornersIn(PLAIN))
})

test('one tile of a square ground keeps its corners, where another is rounded off', () => {
  const cornersOf = (look) => {
    const grid = gridOf(() => 0, { groundAt: (x, z) => Number(x === 3 && z === 3) })
    grid.biome.grounds[1] = { look }
    const quad = new Relief(grid).quad(3, 3)
    return quad.map(({ points: [[x, , z]] }) => `${x} ${z}`).sort()
  }
  const corners = ['3 3', '3 4', '4 3', '4 4']
  expect(cornersOf({ square: true })).toEqual(corners)
  expect(cornersOf({})).not.toEqual(corners)
})

test("a chunk's recipe changes with a tile that it reads, and with no other", () => {
  const raised = (column) =>
    tilesOfChunk(
      gridOf((x, z) => Number(x === column && z === 3), { size: 40 }),
      0,
      0,
    )
  expect([3, 24, 35].map((column) => raised(column) === raised(-1))).toEqual([false, false, true])
})

describe('a body', () => {
  test('stands on the facet that is drawn under it, and climbs a bank without a jump', () => {
    for (const ground of [0, 1]) {
      const grid = gridOf((x) => (x < 4 ? 2 : 3), { groundAt: () => ground })
      const { facets, castingCorners } = meshChunk(grid, PLAIN, 0, 0, SIZE)
      const tops = trianglesOf(facets).slice(castingCorners / 3)
      const land = new TileLand(grid)
      let last = land.groundAt(2, 4.3)
      for (let x = 2; x < 6; x += 0.02) {
        const y = land.footing(x, x < 4 ? 1 : 1.5, 4.3)
        const down = Math.min(
          ...tops.map((top) => meetTriangle({ from: [x, 9, 4.3], along: [0, -1, 0] }, top)),
        )
        expect(down === Infinity || Math.abs(9 - down - y) < 1e-4).toBe(true)
        expect(Math.abs(y - last)).toBeLessThan(0.12)
        last = y
      }
    }
  })

  test('stays on top at the very lip of a cliff, and in the air if it flies', () => {
    const land = new TileLand(gridOf((x, z) => (x < 4 && z < 4 ? 6 : 0)))
    expect(land.footing(3.99, 3, 3.99)).toBeCloseTo(3, 0)
    expect(land.footing(6, 2.5, 6)).toBe(2.5)
  })
})
