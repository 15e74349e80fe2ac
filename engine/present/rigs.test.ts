import { describe, expect, test } from 'vitest'
import { act, arch, spawn } from '#kits/core/shorthand'
import { boot, play } from '#kits/rig'
import { views } from '#kits/views'
import { Sketcher } from './sketcher'

const box = (name, sizeM, y = sizeM[1] / 2) => [
  {
    kind: 'Model',
    id: `model.${name}`,
    builder: 'mesh.parts',
    params: { parts: [{ id: 'all', shape: 'box', color: 'red', atM: [0, y, 0], sizeM }] },
  },
  arch(name, { model: `model.${name}` }),
]

function sceneOf({ camera, bodies = {}, more = [] }) {
  const sim = boot(
    [
      {
        kind: 'Style',
        id: 'style.a',
        profile: 'lit_ortho3d',
        palette: [{ slot: 'red', color: '#ff0000' }],
      },
      { kind: 'CameraRig', id: 'cam.a', rig: 'ortho3d', ...camera },
      ...box('man', [0.5, 1.8, 0.5]),
      ...box('roof', [3, 0.2, 3], 6),
      ...more,
    ],
    { manifest: { kits: ['kit.vfx'], player: { arch: 'arch.man' } } },
  )
  for (const [id, [name, x, z]] of Object.entries(bodies)) {
    sim.stage(spawn(name, { id, at: `vec(${x}, 0, ${z})` }))
  }
  const sketcher = new Sketcher(views)
  sketcher.setGame(sim.game)
  sketcher.reshape(1)
  sketcher.ticked(sim.surface())
  sketcher.settle()
  return { sim, sketcher }
}

const near = (numbers) => numbers.map((number) => expect.closeTo(number))

test.each(['ortho3d', 'planar.top-down-follow.v1'])(
  '%s shows as much on a phone held upright as on one on its side',
  (rig) => {
    const { sketcher } = sceneOf({ camera: { rig } })
    const [wide, tall] = [2, 1 / 2].map((aspect) => {
      sketcher.reshape(aspect)
      return sketcher.lens()
    })
    expect([tall.halfWidthM, tall.halfHeightM]).toEqual(near([wide.halfHeightM, wide.halfWidthM]))
  },
)

describe('planar.top-down-follow.v1', () => {
  const camera = { rig: 'planar.top-down-follow.v1', distanceM: 10, fovDeg: 90 }

  test('looks straight down, north up, and shows what is nearer as larger', () => {
    const lens = sceneOf({ camera }).sketcher.lens()
    expect(lens.eye).toEqual(near([0, 10.9, 0]))
    expect(lens.project([5, 0.9, -10])).toEqual(near([0.5, 1]))
    expect(lens.project([5, 5.9, 0])).toEqual(near([1, 0]))
    expect([lens.shows(14, -5, 0, 0), lens.shows(14, 0, 0, 0)]).toEqual([true, false])
  })

  test('puts its subject where the rig says, from the bottom left', () => {
    const { sketcher } = sceneOf({ camera: { ...camera, targetScreenX: 0.25, targetScreenY: 0.1 } })
    expect(sketcher.lens().project([0, 0.9, 0])).toEqual(near([-0.5, -0.8]))
  })

  test('picks along the ray from its eye', () => {
    const { sketcher } = sceneOf({ camera, bodies: { it: ['man', 8, 0] } })
    const { point, target } = sketcher.pick(...sketcher.lens().project([8, 1.8, 0]))
    expect([target, point]).toEqual([
      'it',
      [expect.closeTo((8 * 10.9) / 9.1, 1), expect.closeTo(0)],
    ])
  })

  test('what is nearer than it sees is out of frame', () => {
    const sighting = (nearM) => {
      const { sim, sketcher } = sceneOf({
        camera: { ...camera, nearM },
        bodies: { it: ['roof', 3, 0] },
      })
      return sketcher.sees(sim.subject('it'))
    }
    expect([sighting(1), sighting(9)]).toEqual(['seen', 'out of frame'])
  })

  test('a roof hides what lies along the ray past it, and not what stands under it', () => {
    const sighting = (x) => {
      const bodies = { roof: ['roof', 4, 0], it: ['man', x, 1] }
      const { sim, sketcher } = sceneOf({ camera, bodies })
      return sketcher.sees(sim.subject('it'))
    }
    expect([sighting(3), sighting(8), sighting(12)]).toEqual(['seen', 'hidden', 'out of frame'])
  })
})

test('the camera pans to what the surface says to frame, and cuts after a leap', () => {
  const { sim, sketcher } = sceneOf({ bodies: { it: ['man', 0, 20] } })
  const after = (ticks, intent) => {
    for (let tick = 0; tick < ticks; tick++) sketcher.ticked({ ...sim.surface(), ...intent })
    const [x, , z] = sketcher.lens().centre
    return [x, z]
  }
  const share = 1 - Math.exp(-6 / 60)
  const toPoint = { camera: { targetRow: -1, point: { x: 20, y: 0, z: 0 } } }
  expect(after(1, toPoint)).toEqual(near([20 * share, 0]))
  expect(after(200, { camera: { targetRow: sim.subject('it').entity } })).toEqual(near([0, 20]))
  expect(sketcher.pick(...sketcher.lens().project([0, 1, 20])).target).toBe('it')
  expect(after(200)).toEqual(near([0, 0]))
  sim.stage(act('despawn', { target: 'player' }))
  sim.stage(spawn('man', { id: 'player', at: 'vec(15, 0, 0)' }))
  expect(after(1)).toEqual(near([15, 0]))
})

test.each(['ortho3d', 'planar.top-down-follow.v1'])(
  'the studio can point a %s camera elsewhere',
  (rig) => {
    const { sketcher } = sceneOf({ camera: { rig } })
    const { halfHeightM } = sketcher.lens()
    sketcher.sketch()
    sketcher.annotate({ camera: { point: { x: 30, y: 0, z: -7 }, zoom: 0.5 } })
    expect(sketcher.lens().halfHeightM).toBeCloseTo(2 * halfHeightM)
    expect(sketcher.pick(0, 0).point).toEqual(near([30, -7]))
  },
)

test("a row's look chooses its Model, tint and size, or hides it", () => {
  const { sim, sketcher } = sceneOf({})
  const thingsWith = (look) => {
    sim.handlers.hooks.set('test', {
      publish: (draft) => draft.look(sim.player, look, 'arch.man#'),
    })
    sketcher.ticked(play(sim, 1).surface())
    return sketcher.sketch().things
  }
  const [roof] = thingsWith({ model: 'model.roof', tint: '#FF0033', scale: 2 })
  expect([roof.mesh.heightM, roof.tint, roof.scale]).toEqual([expect.closeTo(6.1), [1, 0, 0.2], 2])
  expect(sim.surface().dirty).toEqual([[0, 1]])
  expect([thingsWith({ visible: false }), thingsWith({ scale: 0 })]).toEqual([[], []])
  expect(thingsWith({ model: 'model.rof' })).toEqual([])
  expect(sim.problems).toMatchObject([
    { code: 'look.no_model', hint: expect.stringContaining('model.roof') },
  ])
})

test('beams and the aim follow their Exprs, and change no state', () => {
  const more = [
    {
      kind: 'Beam',
      id: 'beam.ahead',
      from: 'arch.man',
      power: 'game.tick / 4',
      threshold: 0.5,
      lengthM: 5,
    },
    {
      kind: 'Beam',
      id: 'beam.leash',
      from: 'arch.roof',
      toward: 'player.pos',
      lengthM: 50,
      heightM: 2,
    },
    { kind: 'Aim', id: 'aim.a', when: 'game.tick > 0', target: "entity('it')", minDistanceM: 2 },
  ]
  const bodies = { it: ['roof', 3, 4] }
  const { sim, sketcher } = sceneOf({ bodies, more })
  const ends = () => sketcher.sketch().beams.map(({ to, power }) => [to.x, to.y, to.z, power])
  expect([ends(), sketcher.sketch().marks]).toEqual([[near([0, 2, 0, 1])], []])
  sketcher.ticked(play(sim, 2).surface())
  expect(ends()[0]).toEqual(near([5, 0.9, 0, 0.5]))
  expect(sketcher.sketch().marks).toMatchObject([{ at: { x: 5, z: 0 } }])
  expect(sim.hash()).toBe(play(sceneOf({ bodies }).sim, 2).hash())
})
