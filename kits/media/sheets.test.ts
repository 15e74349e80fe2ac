import { expect, test } from 'vitest'
import { frameOf } from '#engine/media/sheet'
import { makePng } from './rig'
import { lookingAt, said } from './view/rig'

/** Four cells of 4 pixels each way. Red is a cell's column, green its row, and blue x within it. */
const PNG = makePng(16, 16, (x, y) => [x >> 2, y >> 2, x % 4, x >= 12 && y < 4 ? 0 : 255])
const GRID = { by: 'grid', widthPx: 4, heightPx: 4 }
const ASEPRITE = { by: 'aseprite', file: 'media/a.json' }
const [RIGHT, DOWN, LEFT, UP] = [0, 1, 2, -1].map((quarters) => (quarters * Math.PI) / 2)

const pack = (fields, json = {}) => [
  [{ kind: 'SpriteSheet', id: 'sprite.a', file: 'media/a.png', ...fields }],
  { 'media/a.png': PNG, 'media/a.json': typeof json === 'string' ? json : JSON.stringify(json) },
]
const sheetOf = (...given) => lookingAt(...pack(...given)).whole((look) => look.sheet('sprite.a'))

/** `COLUMN,ROW`, and `m` if it is mirrored. */
const nameOf = ({ pixels: { rgba } }) => `${rgba[0]},${rgba[1]}${rgba[2] > 0 ? 'm' : ''}`
const shown = (sheet, pose, facing, timeSec = 0, share = 0) =>
  nameOf(frameOf(sheet, pose, share, timeSec, facing))

const frames = [0, 1, 2, 3].map((at) => ({
  frame: { x: 4 * at, y: 4, w: 4, h: 4 },
  duration: 100 * (at + 1),
}))
const tagged = (...tags) => ({
  frames,
  meta: { frameTags: tags.map(([name, from, to, direction]) => ({ name, from, to, direction })) },
})

test('a one-way sheet is mirrored for left, and loops without its empty cells', async () => {
  const sheet = await sheetOf({ cut: GRID })
  const times = [0, 0.16, 0.31, 0.46]
  expect(times.map((sec) => shown(sheet, 'walk', RIGHT, sec))).toEqual(['0,0', '1,0', '2,0', '0,0'])
  expect(shown(sheet, 'idle', LEFT)).toBe('0,0m')
})

test('a four-way sheet has a row for each way, and diagonals show a side', async () => {
  const sheet = await sheetOf({ cut: GRID, ways: ['down', 'left', 'right', 'up'] })
  const facings = [DOWN, LEFT, RIGHT, UP, DOWN / 2, UP / 2, 1.5 * DOWN, 1.5 * UP]
  expect(facings.map((facing) => shown(sheet, 'idle', facing).at(-1)).join('')).toBe('01232211')
})

test('an eight-way sheet mirrors the ways that it lacks', async () => {
  const sheet = await sheetOf({ cut: GRID, ways: ['down', 'down_right', 'right', 'up_right'] })
  expect([1, 2, 3, 4, 5].map((eighths) => shown(sheet, 'idle', (eighths * DOWN) / 2))).toEqual([
    '0,1',
    '0,0',
    '0,1m',
    '0,2m',
    '0,3m',
  ])
})

test('a pose that ends is stretched over its time', async () => {
  const sheet = await sheetOf({ cut: GRID, poses: [{ pose: 'swing', row: 2, from: 1, count: 2 }] })
  expect([0, 0.6, 1].map((share) => shown(sheet, 'swing', RIGHT, 9, share))).toEqual([
    '1,2',
    '2,2',
    '2,2',
  ])
})

test("both forms of Aseprite's JSON give the same sheet, with a BOM or without", async () => {
  const array = await sheetOf({ cut: ASEPRITE }, { frames })
  const hash = Object.fromEntries(frames.map((frame, at) => [`a ${10 - at}.ase`, frame]))
  expect(await sheetOf({ cut: ASEPRITE }, `\uFEFF${JSON.stringify({ frames: hash })}`)).toEqual(
    array,
  )
  const times = [0.05, 0.25, 0.55, 0.95]
  expect(times.map((sec) => shown(array, 'idle', RIGHT, sec))).toEqual(['0,1', '1,1', '2,1', '3,1'])
})

test('tags give ways and order', async () => {
  const sheet = await sheetOf(
    { cut: ASEPRITE, ways: ['right', 'up'], poses: [{ pose: 'walk', tag: 'walk' }] },
    tagged(['WalkEast', 0, 2, 'pingpong'], ['walk-up', 2, 3, 'reverse']),
  )
  const [right, , left, up] = sheet.poses.get('walk').map((strip) => strip.map(nameOf).join(' '))
  expect([right, left, up]).toEqual(['0,1 1,1 2,1 1,1', '0,1m 1,1m 2,1m 1,1m', '3,1 2,1'])
})

test('a trimmed frame keeps its feet where they were', async () => {
  const trimmed = { spriteSourceSize: { x: 1, y: 2 }, sourceSize: { w: 10, h: 8 }, ...frames[0] }
  const [[right], [left]] = (await sheetOf({ cut: ASEPRITE }, { frames: [trimmed] })).poses.get(
    'idle',
  )
  expect([right.feetX, right.feetY, left.feetX]).toEqual([4, 6, 0])
})

test.each([
  [{ cut: { ...GRID, widthPx: 17 } }, {}, /^media.misfit "media\/a.png" is 16 × 16.*no cell/],
  [{ cut: GRID, poses: [{ pose: 'idle', row: 4 }] }, {}, /^media.misfit .*needs row 4/],
  [{ cut: GRID, poses: [{ pose: 'idle', count: 5 }] }, {}, /^media.misfit .*needs frame 4/],
  [{ cut: ASEPRITE, ways: ['up', 'down', 'left'] }, { frames }, /^media.misfit .*among 3 ways/],
  [
    { cut: ASEPRITE, poses: [{ pose: 'idle', tag: 'idel' }] },
    tagged(['idle', 0, 1]),
    /^media.misfit .*Did you mean "idle"/,
  ],
  [{ cut: ASEPRITE }, { frames: [{ frame: { x: 14, y: 0, w: 4, h: 4 } }] }, /Frame 0 lies outside/],
  [{ cut: ASEPRITE }, tagged(['far', 0, 9]), /^media.damaged "media\/a.json".*"far"/],
  [{ cut: ASEPRITE }, { frames: [{}] }, /^media.damaged "media\/a.json".*frame 0/],
  [{ cut: ASEPRITE }, '{"frames": [', /^media.damaged "media\/a.json"/],
  [{ cut: ASEPRITE }, { layers: [] }, /^media.unsupported "media\/a.json".*Export Sprite Sheet/],
])('%j with %j is refused', (fields, json, pattern) => {
  expect(said(...pack(fields, json))).toEqual([expect.stringMatching(pattern)])
})
