import { describe, expect, test } from 'vitest'
import { sha256 } from '#engine/base/hash'
import { style } from '#engine/kit/documents/look'
import { meshOfSheet, paintFigure } from '#engine/mesh/mesh'
import { rgbOfInk } from '#engine/mesh/raster'
import { Look, workshopOf } from '#engine/present/look'
import { gameOf } from '#kits/rig'
import { views } from '#kits/views'
import { FRAMES, spriteOf } from './view/sprites'

const box = (id, color, atM, sizeM, more) => ({ id, shape: 'box', color, atM, sizeM, ...more })
const bent = (joint, deg) => ({ bends: [{ joint, turnDeg: [0, 0, deg] }] })
const swung = (pose, deg) => ({ pose, keys: [{}, { share: 1, ...bent('leg', deg) }] })
const parts = (id, params) => ({ kind: 'Model', id: `model.${id}`, builder: 'mesh.parts', params })

const game = gameOf(
  [
    {
      kind: 'Style',
      id: 'style.a',
      profile: 'flat_2d',
      palette: [
        { slot: 'red', color: '#cc2020' },
        { slot: 'green', color: '#20cc20' },
        { slot: 'blue', color: '#2020cc' },
      ],
      materials: [
        { id: 'fire', family: 'emissive' },
        { id: 'leaf', family: 'foliage' },
        { id: 'signal', family: 'found', alerts: true },
      ],
    },
    parts('cube', { parts: [box('all', 'red', [0, 1, 0], [2, 2, 2])] }),
    parts('buried', { parts: [box('all', 'red', [0, 0, 0], [2, 4, 2])] }),
    parts('lamp', {
      parts: [
        box('post', 'blue', [0, 0.5, 0], [0.2, 1, 0.2], { material: 'signal' }),
        box('flame', 'red', [0.4, 1.2, 0], [0.4, 0.4, 0.4], { material: 'fire', shown: 'lit' }),
      ],
    }),
    parts('man', {
      joints: [{ id: 'leg', atM: [0, 0.8, 0] }],
      parts: [
        box('body', 'red', [0, 1.2, 0], [0.5, 0.8, 0.5]),
        box('nose', 'green', [0.3, 1.2, 0], [0.15, 0.15, 0.15]),
        box('leg', 'blue', [0, 0.4, 0], [0.2, 0.8, 0.2], { joint: 'leg' }),
      ],
      poses: [
        { pose: 'walk', keys: [bent('leg', 60), { share: 0.27, ...bent('leg', -60) }] },
        swung('swing', 90),
        swung('hurt', -40),
        swung('down', 170),
      ],
    }),
    {
      kind: 'Model',
      id: 'model.tree',
      builder: 'mesh.tree',
      params: { trunk: { color: 'red' }, leaves: { color: 'green', material: 'leaf' } },
    },
  ],
  { manifest: { kits: ['kit.sprite'] } },
)
const look = new Look(game, game.get(style, 'style.a'), workshopOf(views))

const drawn = (name, more) =>
  spriteOf(
    { mesh: look.mesh(`model.${name}`), variant: 0, facing: 0, scale: 1, ...more },
    look.style,
    0,
  )
const doing = (pose, share) => drawn('man', { acting: { pose, share, timeSec: 0 } })
const hashOf = ({ pixels }) => sha256(new Uint8Array(pixels.buffer)).slice(0, 12)

/** The columns, from its feet, of the pixels in which one channel is much the strongest. */
function columnsOf({ pixels, width, footX }, channel) {
  const isHue = (ink) => {
    const rgb = rgbOfInk(ink)
    return rgb[channel] > 0.45 && rgb.filter((part) => part > rgb[channel] * 0.6).length === 1
  }
  return [...pixels.keys()].filter((at) => isHue(pixels[at])).map((at) => (at % width) - footX)
}

test('the bytes of sprites are pinned', () => {
  expect({
    cube: hashOf(drawn('cube')),
    shadow: hashOf(drawn('tree').shadow),
    tree: hashOf(drawn('tree', { squared: false })),
    lamp: hashOf(drawn('lamp', { lit: true })),
    stride: hashOf(doing('walk', 0.5)),
  }).toMatchInlineSnapshot(`
    {
      "cube": "35284c9f8b21",
      "lamp": "4631ed298981",
      "shadow": "68867079ea40",
      "stride": "1bba594050f8",
      "tree": "d07c5200b4e8",
    }
  `)
})

test('a metre is 16 pixels, seen from 30° above, with a line round it and nothing half clear', () => {
  const sizeOf = ({ width, height, footX, footY }) => [width, height, footX, footY]
  expect(sizeOf(drawn('cube', { squared: false }))).toEqual([34, 46, 17, 37])
  expect(sizeOf(drawn('cube', { squared: false, scale: 0.5 }))[0]).toBe(18)
  const { pixels, width } = drawn('cube')
  expect(new Set(pixels.map((ink) => ink >>> 24))).toEqual(new Set([0, 255]))
  const [line, side] = [0, 1].map((x) => rgbOfInk(pixels[50 * width + x])[0])
  expect(line).toBeLessThan(side / 2)
})

test('a house covers its tiles, and what is under the ground is left out', () => {
  const below = ({ pixels, width, footY }) =>
    Math.floor(pixels.findLastIndex(Boolean) / width) - footY
  expect([below(drawn('cube')), below(drawn('buried'))]).toEqual([16, 16])
})

describe('a body', () => {
  test('shows its face from the front and the sides, and not from behind', () => {
    const nose = (turns) => columnsOf(drawn('man', { facing: turns * 2 * Math.PI }), 1)
    expect(Math.min(...nose(0))).toBeGreaterThan(1)
    expect(Math.max(...nose(0.5))).toBeLessThan(-2)
    expect(new Set(nose(0.25))).toEqual(new Set([-1, 0]))
    expect(nose(0.75)).toEqual([])
  })

  test('walks in six frames, and round again', () => {
    const frames = Array.from({ length: 60 }, (_, at) => doing('walk', at / 60))
    expect(new Set(frames.map(hashOf)).size).toBe(FRAMES)
    expect(doing('walk', 1.01)).toBe(frames[0])
  })

  test('swings, flinches and falls, and idles in a pose that it lacks', () => {
    const poses = ['idle', 'swing', 'hurt', 'down']
    expect(new Set(poses.map((pose) => hashOf(doing(pose, 1)))).size).toBe(poses.length)
    expect(doing('dodge', 0.5)).toBe(doing('idle', 0))
  })
})

test('a flame shows only while it is lit, glows, and changes sides when mirrored', () => {
  const [out, lit] = [drawn('lamp'), drawn('lamp', { lit: true })]
  expect([out.glows.includes(255), lit.glows.includes(255)]).toEqual([false, true])
  expect(columnsOf(out, 0)).toEqual([])
  expect(Math.min(...columnsOf(lit, 0))).toBeGreaterThan(0)
  expect(Math.max(...columnsOf(drawn('lamp', { lit: true, mirrored: true }), 0))).toBeLessThan(0)
})

test("a part that alerts takes the Style's danger colour once its body is sure", () => {
  const blues = (attention) => columnsOf(drawn('lamp', { attention }), 2).length
  expect([blues(0) > 0, blues(1) > 0]).toEqual([true, false])
})

test("an imported Model takes its texture's colours and holes, and bends with its skin", () => {
  // An upright square that faces us. Its texture is red, green, and then clear.
  const corners = [
    [-1, 0],
    [1, 0],
    [1, 1],
    [-1, 0],
    [1, 1],
    [-1, 1],
  ]
  const points = corners.map(([x, y]) => [0.75 * x, y, 0])
  const each = (read) => corners.flatMap(read)
  const slid = { move: [1, 0, 0], turnDeg: [0, 0, 0], scale: [1, 1, 1] }
  const figure = {
    joints: [{ parent: -1, pivot: [0, 0, 0] }],
    clips: { down: { keys: [{ share: 0, stance: [slid] }] } },
    variants: [[{ triangles: [points.slice(0, 3), points.slice(3)], joint: -1, shown: 'always' }]],
    detail: {
      colors: Float32Array.from(each(() => [1, 1, 1, 0])),
      normals: Float32Array.from(each(() => [0, 0, 1])),
      skin: {
        joints: new Uint16Array(24),
        weights: Float32Array.from(each(() => [1, 0, 0, 0])),
      },
      texture: {
        width: 3,
        height: 1,
        rgba: Uint8ClampedArray.of(255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 0),
        uvs: Float32Array.from(each(([x]) => [(x + 1) / 2, 0, 0, 1])),
      },
    },
  }
  const mesh = paintFigure(figure, () => ({ color: [1, 1, 1], finish: look.finish() }))
  const spans = (more) =>
    [0, 1, 2]
      .map((channel) => columnsOf(drawn('cube', { mesh, ...more }), channel))
      .filter((columns) => columns.length > 0)
      .map((columns) => [Math.min(...columns), Math.max(...columns)])
  expect(spans()).toEqual([
    [-12, -5],
    [-4, 3],
  ])
  expect(spans({ mirrored: true })).toEqual([
    [4, 11],
    [-4, 3],
  ])
  expect(spans({ acting: { pose: 'down', share: 1, timeSec: 0 } })).toEqual([
    [4, 11],
    [12, 19],
  ])
})

test("a sheet gives the frame for the way that its body faces, at the game's scale", () => {
  const frame = (way) => ({
    pixels: { width: 32, height: 64, rgba: new Uint8ClampedArray(4 * 32 * 64).fill(way) },
    feetX: 16,
    feetY: 60,
    lastsSec: 1,
  })
  const sheetOf = (ways) => ({
    pixelsPerM: 32,
    poses: new Map([['idle', Array.from({ length: ways }, (_, way) => [frame(way)])]]),
  })
  const shown = (ways, turns) =>
    drawn('cube', {
      mesh: meshOfSheet(look.mesh('model.cube'), sheetOf(ways)),
      facing: turns * 2 * Math.PI,
    })
  const wayOf = (...asked) => shown(...asked).pixels[0] & 255
  expect([wayOf(2, 0.5), wayOf(4, 0.25), wayOf(4, -0.25), wayOf(8, 0.375)]).toEqual([1, 1, 3, 3])
  expect(shown(2, 0)).toMatchObject({ width: 16, height: 32, footX: 8, footY: 30 })
})
