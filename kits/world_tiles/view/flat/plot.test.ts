import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sha256 } from '#engine/base/hash'
import { inkOf, rgbOfInk } from '#engine/mesh/raster'
import { OPEN_WATER } from '#engine/present/sketch'
import { VOID, WALL } from '../../terrain'
import { Paints } from './paints'
import { paintPlot, tilesOfPlot } from './plot'

const PATTERNS = ['plain', 'speckle', 'tufts', 'grain', 'flagstones', 'cracks', 'planks']
const [RED, GREEN, BLUE] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]
const ROCK = [0.6, 0, 0.6]

const coat = (pattern, base, more) => ({
  pattern,
  base,
  mottled: base,
  slopes: false,
  isSquare: pattern === 'planks',
  ...more,
})
const paintsOf = (...grounds) =>
  new Paints({
    grounds,
    cliff: coat('cracks', ROCK),
    shallows: [0, 0.5, 1],
    deep: [0, 0, 0.4],
    foam: [1, 1, 1],
  })
const PLAIN = paintsOf(coat('plain', RED), coat('plain', GREEN), coat('plain', BLUE))
const patterned = (pattern, at) =>
  coat(pattern, [0.5, 0.3 + at / 10, 0.3], { mottled: [0.4, 0.5, 0.3], slopes: at % 2 === 0 })
const EVERY = paintsOf(...PATTERNS.map(patterned))

/** A digit is a ground, `^` is a step up and `A` a cliff, `~` and `=` are water, and `#` is a wall. */
function gridOf(...rows) {
  const column = (read) => Uint8Array.from(rows.join('').split(''), read)
  return {
    width: rows[0].length,
    depth: rows.length,
    biome: { stepLevels: 1, water: { wadeLevels: 1 } },
    levels: column((tile) => ({ '^': 5, A: 7, '#': 8, '~': 3, '=': 0 })[tile] ?? 4),
    waters: column(() => 4),
    grounds: column((tile) => Number(tile) || 0),
    walls: column((tile) => ({ '#': WALL, ' ': VOID })[tile] ?? 0),
  }
}

const whole = ({ width, depth }) => ({ left: 0, top: 0, width, depth })
const painted = (grid, paints = PLAIN) => paintPlot(grid, paints, whole(grid))
const inkAt = (plot, x, y) => plot.pixels[y * plot.width + x]
const range = (from, end) => Array.from({ length: end - from }, (_, at) => from + at)
/** Which of red, green and blue is strongest. */
const hueAt = (plot, x, y) => {
  const rgb = rgbOfInk(inkAt(plot, x, y))
  return 'rgb'[rgb.indexOf(Math.max(...rgb))]
}

describe('a window', () => {
  const row = fc.string({
    unit: fc.constantFrom(...'0123456^A~=# '.split('')),
    minLength: 6,
    maxLength: 6,
  })
  const grids = fc.array(row, { minLength: 6, maxLength: 6 }).map((rows) => gridOf(...rows))
  const part = (plot, bytes, { left, top, width, depth }) =>
    range(16 * top, 16 * (top + depth)).flatMap((y) => [
      ...(bytes ?? new Uint8Array(plot.pixels.length)).subarray(
        y * plot.width + 16 * left,
        y * plot.width + 16 * (left + width),
      ),
    ])

  test('has the same bytes painted whole and in part', () => {
    const property = fc.property(grids, fc.nat(4), fc.nat(4), (grid, left, top) => {
      const window = { left, top, width: 2, depth: 2 }
      const [all, some] = [painted(grid, EVERY), paintPlot(grid, EVERY, window)]
      for (const layer of ['pixels', 'shores']) {
        expect(part(some, some[layer], whole(window)).join()).toBe(
          part(all, all[layer], window).join(),
        )
      }
    })
    fc.assert(property, { numRuns: 12 })
  })

  test('is painted again after just those edits that are within its reach', () => {
    const window = { left: 0, top: 0, width: 1, depth: 1 }
    const keyOf = (text) => tilesOfPlot(gridOf(...text.split('')), window)
    expect(new Set([' #00', ' ##0', ' #10', ' #^0', ' #~0'].map(keyOf)).size).toBe(5)
    expect(keyOf(' #0A')).toBe(keyOf(' #00'))
  })
})

test('every pattern is pinned, and differs from the rest', () => {
  const hashOf = (index) => {
    const { pixels } = painted(gridOf(...range(0, 4).map(() => String(index).repeat(4))), EVERY)
    return sha256(new Uint8Array(pixels.buffer)).slice(0, 12)
  }
  expect(Object.fromEntries(PATTERNS.map((name, at) => [name, hashOf(at)]))).toMatchInlineSnapshot(`
    {
      "cracks": "4bf2f2d3e287",
      "flagstones": "cc6b380c21cf",
      "grain": "6c67fc497ff9",
      "plain": "a4548d126a1e",
      "planks": "5148612b3c78",
      "speckle": "e9b9abc78d72",
      "tufts": "5002eb0e83f6",
    }
  `)
  const colors = (pattern) => new Set(painted(gridOf('00'), paintsOf(patterned(pattern, 0))).pixels)
  for (const pattern of PATTERNS.slice(1)) expect(colors(pattern).size).toBeGreaterThan(2)
})

describe('where grounds meet', () => {
  test('the later spills three to five pixels over the earlier, wobbling, with a darker rim', () => {
    const plot = painted(gridOf('00000000', '11111111'))
    const depths = range(0, 128).map(
      (x) => range(0, 16).filter((y) => hueAt(plot, x, y) === 'g').length,
    )
    expect(new Set(depths)).toEqual(new Set([3, 4, 5]))
    expect(inkAt(plot, 40, 16 - depths[40])).not.toBe(inkOf(GREEN))
    expect(inkAt(plot, 40, 15)).toBe(inkOf(GREEN))
  })

  test('the band goes on from tile to tile, and is rounded at a corner', () => {
    const plot = painted(gridOf('0000', '0110', '0110', '0000'))
    expect([hueAt(plot, 14, 31), hueAt(plot, 14, 32), hueAt(plot, 32, 14)]).toEqual(['g', 'g', 'g'])
    expect(hueAt(plot, 13, 13)).toBe('r')
  })

  test('a third ground covers both below it', () => {
    const plot = painted(gridOf('0011', '0011', '2222'))
    expect([8, 30, 56].map((x) => hueAt(plot, x, 30))).toEqual(['b', 'b', 'b'])
  })

  test('planks keep to their tiles', () => {
    const plot = painted(gridOf('01', '~~'), paintsOf(coat('plain', RED), coat('planks', GREEN)))
    expect([hueAt(plot, 15, 4), hueAt(plot, 16, 4)]).toEqual(['r', 'g'])
    expect([4, 24].map((x) => plot.shores[15 * plot.width + x] > 0)).toEqual([true, false])
  })
})

test("an artist's tile is chosen by its neighbours, and the ground beside it shows where it is clear", () => {
  // Each tile is 32 pixels, has its mask as its blue, and is clear in its top half.
  const tileOf = (mask) => ({
    width: 32,
    height: 32,
    rgba: new Uint8ClampedArray(range(0, 1024).flatMap((at) => [0, 0, mask, at < 512 ? 0 : 255])),
  })
  const drawn = { tilePx: 32, byMask: range(0, 256).map((mask) => [tileOf(mask)]) }
  const paints = new Paints(PLAIN.coats, [undefined, drawn])
  const plot = painted(gridOf('0000', '0110', '0100', '0000'), paints)
  const maskAt = (x, z) => Math.round(255 * rgbOfInk(inkAt(plot, 16 * x + 8, 16 * z + 12))[2])
  expect([maskAt(1, 1), maskAt(2, 1), maskAt(1, 2)]).toEqual([4 + 16, 64 + 32, 1 + 2])
  expect([inkAt(plot, 24, 20), inkAt(plot, 24, 15)]).toEqual([inkOf(RED), inkOf(RED)])
})

test('water laps the land, shows its bed where one can wade, and is darker further down', () => {
  const rows = ['000', '~~~', '~~~', '===', '===']
  const plot = painted(gridOf(...rows))
  const shoreAt = (y) => plot.shores[y * plot.width + 24]
  expect([shoreAt(9), shoreAt(14) > 0, shoreAt(40)]).toEqual([0, true, OPEN_WATER])
  expect(rgbOfInk(inkAt(plot, 24, 32))[0]).toBeGreaterThan(0.1)
  expect(inkAt(plot, 24, 49)).toBe(inkAt(plot, 24, 32))
  expect(inkAt(plot, 24, 70)).toBe(inkOf([0, 0, 0.4]))
})

describe('levels', () => {
  const grass = (more) => paintsOf(coat('plain', GREEN, more))
  const isRock = (plot, x, y) => hueAt(plot, x, y) !== 'g'

  test("a cliff's face lies inside the higher tile, and shades the ground at its foot", () => {
    const plot = painted(gridOf('AAA', 'AAA', '000'), grass())
    const rock = range(0, 48).filter((y) => isRock(plot, 24, y))
    expect(rock.length).toBeGreaterThanOrEqual(9)
    expect([rock[0] > 16, rock.at(-1) < 32]).toEqual([true, true])
    expect(rgbOfInk(inkAt(plot, 24, 33))[1]).toBeLessThan(0.85)
    expect(inkAt(plot, 24, 40)).toBe(inkOf(GREEN))
  })

  test('a cliff shades the ground to its east and west, and not to its north', () => {
    const plot = painted(gridOf('00000', '0AAA0', '0AAA0', '0AAA0'), grass())
    const isShaded = (x, y) => inkAt(plot, x, y) !== inkOf(GREEN)
    expect([isShaded(14, 40), isShaded(65, 40), isShaded(40, 14)]).toEqual([true, true, false])
  })

  test('one step draws nothing, unless its ground has slopes', () => {
    const colors = (paints) => new Set(painted(gridOf('^^^', '000'), paints).pixels).size
    expect([colors(grass()), colors(grass({ slopes: true }))]).toEqual([1, 2])
  })

  test("a room's north wall stands two tiles tall, and beyond its walls is nothing", () => {
    const plot = painted(gridOf('     ', '     ', ' ### ', ' #1# ', ' ### '))
    expect([inkAt(plot, 40, 8), inkAt(plot, 8, 56)]).toEqual([0, 0])
    expect(inkAt(plot, 40, 28)).toBe(inkAt(plot, 40, 40))
    expect(inkAt(plot, 40, 40)).not.toBe(inkAt(plot, 24, 56))
  })
})
