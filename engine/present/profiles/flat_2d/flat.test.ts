import { describe, expect, test } from 'vitest'
import { boot, gameOf, play } from '#kits/rig'
import { views } from '#kits/views'
import { rgbOfInk } from '../../../mesh/raster'
import { Sketcher } from '../../sketcher'
import { compose } from './compose'
import { artPointOf, Page } from './page'

const box = (color, [x, y, z], [length, height, width], more) => ({
  id: `${color}_${Math.abs(z)}_${z < 0 ? 'left' : 'right'}`,
  shape: 'box',
  color,
  atM: [x, y + height / 2, z],
  sizeM: [length, height, width],
  ...more,
})
const kindOf = (name, parts, components = [], poses = []) => [
  { kind: 'Model', id: `model.${name}`, builder: 'mesh.parts', params: { parts, poses } },
  { kind: 'Archetype', id: `arch.${name}`, model: `model.${name}`, components },
]
const colors = { red: '#e01010', blue: '#1010e0', grey: '#a0a0a0', sea: '#106060' }
const STYLE = {
  kind: 'Style',
  id: 'style.a',
  profile: 'flat_2d',
  palette: Object.entries(colors).map(([slot, color]) => ({ slot, color })),
  materials: [{ id: 'fire', family: 'emissive' }],
}
const WALK = [{ pose: 'walk', keys: [{}] }]
const KINDS = [
  ...kindOf(
    'man',
    [box('red', [0, 0, 0], [0.5, 1.5, 0.5])],
    [{ component: 'body' }, { component: 'move' }],
    WALK,
  ),
  ...kindOf('tower', [box('blue', [0, 0, 0], [2, 4, 0.5])]),
  ...kindOf('gate', [box('blue', [0, 0, 1], [0.5, 2, 0.5], { mirror: true })]),
  ...kindOf('mat', [box('blue', [0, 0, 0], [2, 0.05, 2])]),
  ...kindOf('ember', [box('red', [0, 0, 0], [0.5, 0.5, 0.5], { material: 'fire' })]),
  { kind: 'Archetype', id: 'arch.lamp', components: [{ component: 'light', radiusM: 3 }] },
]
const KITS = ['kit.maps', 'kit.sprite', 'kit.clock', 'kit.light_carried']

/** One for all, so that the ground is painted once. */
const sketcher = new Sketcher(views)

/** A grey field 30 tiles square, with the sea along its south. The player starts at (15.5, 15.5). */
function sceneOf(bodies = {}, { camera, start = [15, 15], more = [] } = {}) {
  const grounds = [{ id: 'field', look: { palette: ['grey', 'grey'], pattern: 'plain' } }]
  const map = {
    kind: 'Map',
    id: 'map.a',
    biome: 'biome.a',
    legend: { '.': {}, '~': { water: 1 } },
    tiles: Array.from({ length: 30 }, (_, row) => (row < 18 ? '.' : '~').repeat(30)),
    places: [{ id: 'start', at: start }],
    entities: Object.entries(bodies).map(([id, [name, x, z, facingDeg = 0]]) => ({
      id,
      arch: `arch.${name}`,
      at: [x - 0.5, z - 0.5],
      facingDeg,
    })),
  }
  const sim = boot(
    [
      STYLE,
      { kind: 'CameraRig', id: 'cam.a', rig: 'topdown2d', viewHeightM: 9, ...camera },
      { kind: 'Biome', id: 'biome.a', grounds, water: { palette: ['sea'] } },
      map,
      ...KINDS,
      ...more,
    ],
    { manifest: { kits: KITS, world: 'map.a', player: { arch: 'arch.man', spawn: 'start' } } },
  )
  setHour(sim, 12)
  sketcher.annotate({})
  sketcher.setGame(sim.game)
  const sketch = () => {
    sketcher.ticked(sim.surface())
    sketcher.settle()
    return sketcher.sketch()
  }
  /** `change` may edit the sketch. The result gives the colour at a point, so many metres up. */
  const picture = (change, mostRows = 2160) => {
    const made = sketch()
    change?.(made)
    const page = Page.under(made.lens, mostRows)
    compose(page, made)
    const at = (x, z, y = 0) => {
      const [column, row] = artPointOf({ x, y, z }).map((px, axis) =>
        Math.floor((px - [page.left, page.top][axis]) / page.step),
      )
      return rgbOfInk(page.pixels[row * page.width + column])
    }
    return Object.assign(at, { page })
  }
  sketch()
  const pickAt = (x, z) => sketcher.pick(...sketcher.lens().project([x, 0, z]))
  return { sim, sketch, picture, pickAt, sees: (id) => sketcher.sees(sim.subject(id)) }
}

const GREY = rgbOfInk(0xa0a0a0)
const hueOf = ([red, , blue]) => (red > 2 * blue ? 'red' : blue > 2 * red ? 'blue' : 'mixed')
const setHour = (sim, hour) => {
  sim.stage({ action: 'set_clock', hour })
  play(sim, 1)
}

test('sprites stand from north to south and then from west to east, over what lies flat', () => {
  const { sketch } = sceneOf({
    south: ['man', 12, 17],
    east: ['man', 14, 13],
    west: ['man', 13, 13],
    mat: ['mat', 12, 17.5],
  })
  const ids = sketch().standees.map(({ thing }) => thing.id)
  expect(ids).toEqual(['mat', 'west', 'east', 'player', 'south'])
})

test('the camera is held inside the world, and has a smaller world in its middle', () => {
  const centreOf = (options) => sceneOf({}, options).sketch().lens.centre.toSpliced(1, 1)
  expect(centreOf()).toEqual([15.5, 15.5])
  expect(centreOf({ start: [0, 1] })).toEqual([8, 4.5])
  expect(centreOf({ start: [0, 1], camera: { viewHeightM: 18 } })).toEqual([15, 9])
})

describe('a click', () => {
  test('lands on the topmost sprite that has a pixel there, and never on the player', () => {
    const { pickAt } = sceneOf({
      gate: ['gate', 11, 15, 90],
      man: ['man', 11, 14.5],
      tower: ['tower', 15.5, 15],
    })
    expect(pickAt(20, 13)).toEqual({ point: [expect.closeTo(20), expect.closeTo(13)] })
    expect([10, 11, 11.5].map((x) => pickAt(x, 14).target)).toEqual(['gate', 'man', undefined])
    expect(pickAt(15.5, 14.8).target).toBe('tower')
  })

  test('is marked on the ground while the player walks there', () => {
    const { sim, picture } = sceneOf()
    expect(picture()(19.5, 13.5)).toEqual(GREY)
    play(sim, 1, { point: [19.5, 13.5], clicked: true })
    expect(picture()(19.5, 13.5)[0]).toBeGreaterThan(0.8)
  })
})

test('a subject is seen, hidden or out of frame, by its pixels', () => {
  const sighting = (x, z) => sceneOf({ it: ['man', x, z], tower: ['tower', 11, 16] }).sees('it')
  const places = [
    [11, 15],
    [12, 15],
    [11, 17],
    [28, 15],
  ]
  expect(places.map((at) => sighting(...at))).toEqual(['hidden', 'seen', 'seen', 'out of frame'])
})

test('a hidden player shows through, unless the rig says not', () => {
  const behind = (occlusion) => {
    const { picture, sees } = sceneOf({ tower: ['tower', 15.5, 16.5] }, { camera: { occlusion } })
    return [hueOf(picture()(15.5, 15.5, 0.8)), sees('player')]
  }
  expect(behind('stipple')).toEqual(['mixed', 'seen'])
  expect(behind('none')).toEqual(['blue', 'hidden'])
})

test('a body has a shadow as wide as it is, and a tower one that falls to the east', () => {
  const at = sceneOf({ tower: ['tower', 11, 16] }).picture()
  const isShaded = (x, z) => at(x, z)[0] < GREY[0]
  expect([15.85, 16.1].map((x) => isShaded(x, 15.55))).toEqual([true, false])
  expect([12.4, 9.6].map((x) => isShaded(x, 16))).toEqual([true, false])
})

test('dusk is warm and night is blue, but for lamplight and what glows', () => {
  const { sim, picture } = sceneOf({ lamp: ['lamp', 11, 14], ember: ['ember', 21, 14] })
  const ember = picture()(21, 14, 0.2)
  expect(picture()(19, 13)).toEqual(GREY)
  setHour(sim, 18)
  expect(picture()(19, 13)[0]).toBeGreaterThan(1.3 * picture()(19, 13)[2])
  setHour(sim, 23)
  const night = picture()
  expect([hueOf(night(19, 13)), night(19, 13)[2] < 0.4]).toEqual(['blue', true])
  expect(night(12, 14)[0]).toBeGreaterThan(GREY[0])
  expect(night(15, 13)).toEqual(night(19, 13))
  expect(night(21, 14, 0.2)).toEqual(ember)
})

test('water moves and land does not, and a tick always looks the same', () => {
  const rowsAt = (ticks, from, to) => {
    const { sim, picture } = sceneOf()
    play(sim, ticks)
    const { pixels, width, top } = picture().page
    return pixels.subarray((from * 16 - top) * width, (to * 16 - top) * width).join()
  }
  expect(rowsAt(0, 17, 19)).not.toBe(rowsAt(40, 17, 19))
  expect(rowsAt(0, 19, 20)).not.toBe(rowsAt(40, 19, 20))
  expect(rowsAt(0, 11, 17)).toBe(rowsAt(40, 11, 17))
  expect(rowsAt(40, 17, 20)).toBe(rowsAt(40, 17, 20))
})

test('a sprite is tinted, flashed, squashed and lifted', () => {
  const { picture } = sceneOf()
  const changed = (fields) => picture(({ standees }) => Object.assign(standees[0].thing, fields))
  expect(changed({ tint: [0, 1, 1] })(15.5, 15.5, 0.8)[0]).toBe(0)
  expect(hueOf(changed({ flash: { color: [0, 0, 1], share: 1 } })(15.5, 15.5, 0.8))).toBe('blue')
  expect([{}, { squash: 0.5 }].map((by) => hueOf(changed(by)(15.5, 15.5, 1.3)))).toEqual([
    'red',
    'mixed',
  ])
  expect(hueOf(changed({ y: 1 })(15.5, 15.5, 2.3))).toBe('red')
})

test("sparks, beams, fields and the studio's notes are drawn", () => {
  const { picture } = sceneOf()
  const [blue, spot] = [[0, 0, 1], { x: 19, y: 0, z: 13 }]
  const rgba = Uint8ClampedArray.of(0, 0, 255, 255)
  const additions = [
    ({ sparks }) => sparks.push({ ...spot, look: 'puff', sizeM: 1, color: blue, opacity: 1 }),
    ({ beams }) =>
      beams.push({
        from: { ...spot, z: 13.3 },
        to: { x: 22, y: 0, z: 13.3 },
        radiusM: 0.5,
        color: blue,
        power: 1,
      }),
    (sketch) => (sketch.shading = { left: 18, top: 12, cellM: 2, width: 1, height: 1, rgba }),
  ]
  expect(additions.map((add) => hueOf(picture(add)(19, 13)))).toEqual(['blue', 'blue', 'blue'])
  sketcher.annotate({ ghosts: [{ path: [], now: spot }] })
  expect(picture()(19, 13)[2]).toBeGreaterThan(0.9)
})

test('a picture with more art pixels than the screen has leaves some out', () => {
  const at = sceneOf({ tower: ['tower', 11, 16] }).picture(undefined, 36)
  expect([at.page.step, at.page.height]).toEqual([4, 37])
  expect([hueOf(at(11, 16, 2)), at(20, 13)]).toEqual(['blue', GREY])
})

test('an edit paints no plot again and bakes no Model again that it did not change', () => {
  const before = sceneOf().sketch()
  const after = sceneOf({ tower: ['tower', 11, 16] }).sketch()
  expect(after.plots[0]).toBe(before.plots[0])
  expect(after.standees[0].sprite).toBe(before.standees[0].sprite)
})

test('a flat game with Models and no kit.sprite is told so', () => {
  const documents = [STYLE, ...kindOf('mat', [box('blue', [0, 0, 0], [1, 1, 1])])]
  expect(() => gameOf(documents, { manifest: { kits: ['kit.actors'] } })).toThrow(
    'cannot draw Models without kit.sprite. Add "kit.sprite"',
  )
})
