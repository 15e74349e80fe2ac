import { expect, test } from 'vitest'
import { autotileAt } from '#engine/media/autotiles'
import { LAYOUTS } from './read/tile-plan'
import { makePng } from './rig'
import { lookingAt, said } from './view/rig'

const [N, NE, E, SE, S, SW, W, NW] = [1, 2, 4, 8, 16, 32, 64, 128]

/** Tiles of 2 pixels, whose red is their column and green their row. */
const sheet = (across, down) => makePng(2 * across, 2 * down, (x, y) => [x >> 1, y >> 1, 0, 255])

const tsx = (type, tiles, { head = '', image = '' } = {}) => `<?xml version="1.0"?>
<tileset tilewidth="2" tileheight="2"><image source="a.png" ${image}/>${head}<wangsets>
<wangset name="Land &amp; sea" type="${type}">
<wangcolor name="Grass"/><wangcolor name="Sea"/><wangcolor name="Sand"/>
${tiles.map((wang, id) => `<wangtile tileid="${id}" wangid="${[...wang].join()}"/>`).join('')}
</wangset></wangsets></tileset>`

const pack = (layout, png, xml = '') => [
  [{ kind: 'Tileset', id: 'tiles.a', file: 'media/a.png', layout }],
  { 'media/a.png': png, 'media/a.tsx': xml },
]
const tilesOf = (...given) =>
  lookingAt(...pack(...given)).whole((look) => look.autotiles('tiles.a'))
const placeOf = ({ rgba }) => `${rgba[0]},${rgba[1]}`
const fitting = (tiles, mask) => tiles.byMask[mask].map(placeOf)
const TILED = { type: 'tiled', file: 'media/a.tsx' }

test('a layout has each of its tiles once', () => {
  const [sides, square, wide] = Object.values(LAYOUTS)
    .flat()
    .map((rows) => rows.flat().filter((mask) => mask >= 0))
  expect([new Set(sides).size, new Set(square).size]).toEqual([16, 47])
  expect([wide.length, new Set(wide)]).toEqual([47, new Set(square)])
})

test.each(Object.keys(LAYOUTS))('the tiles of the square %s layout join up as they lie', (id) => {
  const [rows] = LAYOUTS[id]
  const has = (x, y, bit) => (rows[y]?.[x] ?? -1) >= 0 && (rows[y][x] & bit) > 0
  for (const [y, row] of rows.entries()) {
    for (const x of row.keys()) {
      expect([has(x, y, E), has(x, y, S)]).toEqual([has(x + 1, y, W), has(x, y + 1, N)])
    }
  }
})

test('16 tiles go by the sides alone', async () => {
  const tiles = await tilesOf({ type: 'edges16' }, sheet(4, 4))
  const masks = [0, NE | SW, E | S, E | SE | S, 255]
  expect(masks.map((mask) => placeOf(autotileAt(tiles, mask, 7)))).toEqual([
    '0,3',
    '0,3',
    '1,0',
    '1,0',
    '2,1',
  ])
})

test.each([
  [7, 7, ['0,0', '1,1', '3,3', '4,4', '4,3']],
  [12, 4, ['0,3', '1,0', '8,0', '9,2', '5,1']],
])('47 tiles in %i by %i count a corner only between two sides', async (across, down, places) => {
  const tiles = await tilesOf({ type: 'blob47' }, sheet(across, down))
  const masks = [NW, E | S | NE, E | SE | S, 255, 255 - NW]
  expect(masks.flatMap((mask) => fitting(tiles, mask))).toEqual(places)
})

test('a Wang set gives the nearest tile, with its variants and no third colour', async () => {
  const wangs = ['01010101', '01010101', '01010101', '02010102', '03010103', '02020102', '02020202']
  const xml = tsx('corner', wangs, { head: '<tile id="2" probability="0"/>' })
  const grass = await tilesOf(TILED, sheet(7, 1), xml)
  expect(fitting(grass, 255)).toEqual(['0,0', '1,0'])
  expect(fitting(grass, E | SE | S | SW | W)).toEqual(['3,0'])
  expect(fitting(grass, S | SW | W)).toEqual(['5,0'])
  const sea = await tilesOf({ ...TILED, wangSet: 'Land & sea', color: 'Sea' }, sheet(7, 1), xml)
  expect(fitting(sea, 255)).toEqual(['6,0'])
  expect(sea.key).not.toBe(grass.key)
})

test("Tiled's transparent colour is cleared", async () => {
  const xml = tsx('edge', ['10101010', '10001000'], { image: 'trans="010000"' })
  const tiles = await tilesOf(TILED, sheet(2, 1), xml)
  expect([255, N | S].map((mask) => autotileAt(tiles, mask, 0).rgba[3])).toEqual([255, 0])
})

const ONE = tsx('mixed', ['11111111'])

test.each([
  [{ type: 'blob47' }, '', /^media.misfit "media\/a.png" is 8 × 8.*7 by 7 or 12 by 4/],
  [{ ...TILED, color: 'grass' }, ONE, /^media.misfit .*Did you mean "Grass"/],
  [{ ...TILED, color: 'Sand' }, ONE, /^media.misfit No tile/],
  [TILED, ONE.replace('tileid="0"', 'tileid="16"'), /^media.misfit Tile 16 lies outside/],
  [TILED, ONE.slice(0, -30), /^media.damaged "media\/a.tsx".*XML is broken/],
  [TILED, 'export const A = () => <a />', /^media.damaged "media\/a.tsx".*not a Tiled tileset/],
  [TILED, ONE.replace('1,1,1,1,1,1,1,1', '0x10101010'), /^media.unsupported .*Tiled 1.4/],
  [TILED, ONE.replace(/<wangsets>.*<\/wangsets>/s, ''), /^media.unsupported .*no Wang set/],
])('%j is refused: %#', (layout, xml, pattern) => {
  expect(said(...pack(layout, sheet(4, 4), xml))).toEqual([expect.stringMatching(pattern)])
})
