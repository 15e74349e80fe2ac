import { describe, expect, test } from 'vitest'
import { gameOf } from '../../rig'
import { biome } from '../biome'
import { Land } from '../land'
import { canStand, reachable } from '../nav/ways'
import { EAST_SEA, ledge, meadow, pass } from '../shorthand'
import { columnOf, propId, propWithId, rowOf, tileAt, waterDepth } from '../terrain'
import { worldGen } from '../world-gen'
import { digestOf } from './digest'
import { generate } from './generate'
import { squaredDistance } from './select'

function maker(passes, props = []) {
  const game = gameOf(meadow(passes, props), { manifest: { kits: ['kit.world_tiles'] } })
  return (seed = 1) => generate(game.get(worldGen, 'gen.test'), game.get(biome, 'biome.test'), seed)
}

const made = (passes, props = []) => maker(passes, props)()
const tilesOf = (terrain) => [...terrain.levels.keys()]
const row = (terrain, z, of) => Array.from({ length: 32 }, (_, x) => of(tileAt(terrain, x, z)))
const walkable = (terrain) =>
  reachable(terrain, terrain.ways, new Land(terrain).blocked, terrain.places.get('middle'))
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8]

const HILLS = pass('hills', 'height', { hillLevels: 6, hillTiles: 12 })
const POSTS = pass('posts', 'scatter', { prop: 'post', perMille: 100 })
const BUSHES = pass('bushes', 'scatter', { prop: 'bush', perMille: 50 })

describe('a seed', () => {
  test('settles the world, to the bit', () => {
    const make = maker([
      HILLS,
      pass('sea', 'sea', { marginTiles: 1, bayTiles: 4, baySpacingTiles: 10, slopeTiles: 4 }),
      pass('terraces', 'terraces'),
      ledge(3, { wanderTiles: 3 }),
      pass('beach', 'beach', { ground: 'mud', widthTiles: 3 }),
      pass('top', 'place', { place: 'top', prefer: 'high', clearTiles: 0 }),
      pass('trail', 'trail', { from: 'middle', to: 'top', ground: 'mud' }),
      POSTS,
    ])
    // If this changes, every saved game has a new world under it: raise SIM_VERSION.
    expect(digestOf(make(7))).toMatchInlineSnapshot(
      `"4b4462ba440132f59b8764dbfbc822d82334ce6970ef5ba92fbeced663ceb5df"`,
    )
    expect(digestOf(make(8))).not.toBe(digestOf(make(7)))
  })

  test('gives each pass its own stream, so that a new pass moves nothing else', () => {
    const mud = pass('mud', 'ground', { ground: 'mud', where: { patches: {} } })
    expect(made([mud, HILLS, POSTS]).props).toEqual(made([HILLS, POSTS]).props)
  })

  test('runs a pass after those that it names', () => {
    const mud = pass('mud', 'ground', { ground: 'mud', where: { water: 'deep' } })
    expect(made([mud, EAST_SEA]).grounds).not.toContain(1)
    expect(made([{ ...mud, after: ['sea'] }, EAST_SEA]).grounds).toContain(1)
  })
})

describe('the shape of the land', () => {
  test('height spans its levels', () => {
    const { levels } = made([{ ...HILLS, baseLevels: 2 }])
    expect([Math.min(...levels), Math.max(...levels)]).toEqual([6, 12])
  })

  test('a tilt raises one edge', () => {
    const terrain = made([pass('tilt', 'height', { hillLevels: 0, tiltLevels: 4, tiltTo: 'west' })])
    const levels = row(terrain, 5, (tile) => terrain.levels[tile])
    expect([levels[0], levels[16], levels[31]]).toEqual([8, 6, 4])
  })

  test('terraces leave only levels that are so far apart', () => {
    const { levels } = made([HILLS, pass('shelves', 'terraces', { riseLevels: 3 })])
    expect([...levels].filter((level) => (level - 4) % 3 !== 0)).toEqual([])
    expect(new Set(levels).size).toBeGreaterThan(1)
  })

  test('the sea shelves from wading to deep, and a beach lies along it', () => {
    const terrain = made([EAST_SEA, pass('beach', 'beach', { ground: 'mud', widthTiles: 3 })])
    expect(row(terrain, 9, (tile) => waterDepth(terrain, tile)).slice(27)).toEqual([0, 1, 2, 2, 3])
    const grounds = row(terrain, 9, (tile) => terrain.grounds[tile])
    expect([grounds[24], grounds[27], grounds[31]]).toEqual([0, 1, 1])
  })

  test.each([
    ['a step is walked up', ledge(1), 1],
    ['a cliff is not', ledge(2), 0],
    ['a gap leads through one', ledge(3, { gaps: 1, gapTiles: 3 }), 1],
  ])('%s', (_, band, isReached) => {
    const terrain = made([band])
    expect(walkable(terrain)[tileAt(terrain, 0, 0)]).toBe(isReached)
  })

  test('a tarn lies above the sea, inside a bank that holds it', () => {
    const make = maker([
      pass('moor', 'height', { baseLevels: 5, hillLevels: 2 }),
      pass('tarn', 'tarn', { place: 'bank', radiusTiles: 4 }),
    ])
    for (const terrain of SEEDS.map(make)) {
      const wet = tilesOf(terrain).filter((tile) => waterDepth(terrain, tile) > 0)
      const surface = terrain.waters[wet[0]]
      const rim = tilesOf(terrain).filter(
        (tile) => !wet.includes(tile) && wet.some((at) => squaredDistance(terrain, tile, at) === 1),
      )
      expect(surface).toBeGreaterThanOrEqual(9)
      expect(new Set(rim.map((tile) => terrain.levels[tile]))).toEqual(new Set([surface]))
      expect(wet).not.toContain(terrain.places.get('bank'))
      expect(wet.some((tile) => !canStand(terrain, tile))).toBe(true)
    }
  })

  test('a trail cuts its way up a cliff', () => {
    const top = pass('top', 'place', { place: 'top', prefer: 'north' })
    const make = maker([
      HILLS,
      ledge(6),
      top,
      pass('trail', 'trail', { from: 'middle', to: 'top' }),
    ])
    for (const terrain of SEEDS.map(make)) {
      expect(walkable(terrain)[terrain.places.get('top')]).toBe(1)
    }
  })
})

describe('where', () => {
  const rowsOf = (where, of = rowOf) => {
    const terrain = made([EAST_SEA, ledge(3), pass('mud', 'ground', { ground: 'mud', where })])
    const muddy = tilesOf(terrain).filter((tile) => terrain.grounds[tile] === 1)
    const inland = of === rowOf ? muddy.filter((tile) => columnOf(terrain, tile) < 20) : muddy
    const found = inland.map((tile) => of(terrain, tile))
    return [Math.min(...found), Math.max(...found)]
  }

  test.each([
    [{ minLevel: 5 }, [0, 8]],
    [{ maxLevel: 4 }, [9, 31]],
    [{ cliff: { maxTiles: 1 } }, [7, 10]],
    [{ cliff: { maxTiles: 1, side: 'foot' } }, [9, 10]],
    [{ cliff: { maxTiles: 1, side: 'top' } }, [7, 8]],
    [{ places: [{ place: 'middle', maxTiles: 2 }] }, [14, 18]],
    [{ reachableFrom: 'middle' }, [9, 31]],
  ])('%j takes these rows', (where, rows) => expect(rowsOf(where)).toEqual(rows))

  test.each([
    [{}, [0, 27]],
    [{ water: 'wading' }, [28, 28]],
    [{ water: 'deep' }, [29, 31]],
    [{ shore: { minTiles: 2, maxTiles: 3 } }, [25, 26]],
  ])('%j takes these columns', (where, columns) => expect(rowsOf(where, columnOf)).toEqual(columns))

  test('patches cover their share, and a later pass can keep away from them', () => {
    const terrain = made([
      pass('mud', 'ground', { ground: 'mud', where: { patches: { sizeTiles: 8, percent: 25 } } }),
      { ...BUSHES, where: { beside: { ground: 'mud', minTiles: 2 } } },
    ])
    const muddy = tilesOf(terrain).filter((tile) => terrain.grounds[tile] === 1)
    const gaps = [...terrain.props.tile].flatMap((at) =>
      muddy.map((tile) => squaredDistance(terrain, tile, at)),
    )
    expect(muddy.length / 1024).toBeCloseTo(0.25, 1)
    expect(Math.min(...gaps)).toBe(4)
  })
})

describe('props and spawns', () => {
  test('however thick they stand, props shut no way', () => {
    const land = [HILLS, ledge(3, { gaps: 1, gapTiles: 1 })]
    const hulk = { id: 'hulk', blocksBody: true, radiusM: 1.4 }
    const thick = [
      pass('hulks', 'scatter', { prop: 'hulk', perMille: 5 }),
      { ...POSTS, perMille: 1000 },
    ]
    const [bare, wooded] = [maker(land), maker([...land, ...thick], [hulk])]
    for (const seed of SEEDS) {
      const terrain = wooded(seed)
      const [before, after] = [walkable(bare(seed)), walkable(terrain)]
      const lost = tilesOf(terrain).filter((tile) => before[tile] && !after[tile])
      expect(terrain.props.count).toBeGreaterThan(80)
      expect(lost.filter((tile) => terrain.propAt[tile] < 0)).toEqual([])
    }
  })

  test('a prop keeps its id when others are added before it', () => {
    const alone = made([BUSHES])
    const among = made([pass('one', 'scatter', { prop: 'post', count: 1 }), BUSHES])
    const prop = propWithId(among, propId(alone, 0))
    expect([prop, among.props.tile[prop]]).toEqual([1, alone.props.tile[0]])
    expect(['post.0', 'bush.x', 'bush.99999', ''].map((id) => propWithId(alone, id))).toEqual([
      -1, -1, -1, -1,
    ])
  })

  test('keep their spacing, and clear of places', () => {
    const glade = pass('glade', 'place', { place: 'glade', clearTiles: 4 })
    const terrain = made([glade, { ...BUSHES, perMille: 1000, spacingTiles: 3 }])
    const tiles = [...terrain.props.tile]
    const apart = tiles.flatMap((a, at) =>
      tiles.slice(0, at).map((b) => squaredDistance(terrain, a, b)),
    )
    const fromGlade = tiles.map((tile) =>
      squaredDistance(terrain, tile, terrain.places.get('glade')),
    )
    expect(Math.min(...apart)).toBe(9)
    expect(Math.min(...fromGlade)).toBeGreaterThan(16)
  })

  test('a world with no room for something is begun again', () => {
    const patch = {
      patches: { sizeTiles: 4, percent: 70 },
      places: [{ place: 'middle', maxTiles: 0 }],
    }
    const make = maker([pass('lucky', 'place', { place: 'lucky', clearTiles: 0, where: patch })])
    for (let seed = 0; seed < 20; seed++) expect(make(seed).places.get('lucky')).toBe(16 * 32 + 16)
  })

  test.each([
    [{ ...BUSHES, count: 2000 }, 'world.no_room', /no room for 2000 of "bush", only for 1023/],
    [pass('bushes', 'tarn', { where: { minLevel: 9 } }), 'world.no_room', /no room for a lake/],
    [{ ...BUSHES, where: { reachableFrom: 'late' } }, 'world.place_too_late', /the place "late"/],
  ])('a pass that cannot be done is named', (failing, code, words) => {
    const make = maker([failing, pass('late', 'place', { place: 'late' })])
    const halt = { code, site: 'gen.test#passes/bushes', message: expect.stringMatching(words) }
    expect(make).toThrow(expect.objectContaining(halt))
  })
})
