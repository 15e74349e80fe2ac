import { describe, expect, test } from 'vitest'
import { boot, gameOfFiles, play } from '#kits/rig'
import { views } from '#kits/views'
import { readPack } from '#main/services/pack/read-pack'
import { Sim } from '../sim/sim'
import { Sketcher } from './sketcher'
import { createStage } from './stage'

function watching(sim, sketcher = new Sketcher(views)) {
  sketcher.setGame(sim.game)
  sketcher.ticked(sim.surface())
  sketcher.settle()
  return sketcher
}

describe('on level ground, seen from the south', () => {
  const block = (name, [length, height, width]) => {
    const parts = [
      {
        id: 'all',
        shape: 'box',
        color: 'red',
        atM: [0, height / 2, 0],
        sizeM: [length, height, width],
      },
    ]
    return [
      { kind: 'Model', id: `model.${name}`, builder: 'mesh.parts', params: { parts } },
      { kind: 'Archetype', id: `arch.${name}`, model: `model.${name}` },
    ]
  }
  const palette = [{ slot: 'red', color: '#ff0000' }]

  function sceneOf(bodies, { camera, lights } = {}) {
    const documents = [
      { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d', palette, lights },
      { kind: 'CameraRig', id: 'cam.a', rig: 'ortho3d', yawDeg: 0, pitchDeg: 30, ...camera },
      ...block('man', [0.5, 1.8, 0.5]),
      ...block('wall', [4, 5, 0.2]),
      ...block('coin', [0.1, 0.1, 0.1]),
    ]
    const sim = boot(documents, {
      manifest: { kits: ['kit.actors'], player: { arch: 'arch.man' } },
    })
    for (const [id, [name, x, z, facing = 0]] of Object.entries(bodies)) {
      sim.stage({ action: 'spawn', arch: `arch.${name}`, id, at: `vec(${x}, 0, ${z})`, facing })
    }
    const sketcher = watching(sim)
    const pickAt = (...point) => sketcher.pick(...sketcher.lens().project(point))
    return { sim, sketcher, pickAt, sees: (id) => sketcher.sees(sim.subject(id)) }
  }

  test('a click gives the ground under it, and the nearest body but the player', () => {
    const { pickAt } = sceneOf({ far: ['man', 5, 0], near: ['man', 5, 2], coin: ['coin', -4, 0] })
    expect(pickAt(2, 0, -3)).toEqual({ point: [expect.closeTo(2), expect.closeTo(-3, 1)] })
    expect([0.3, 1.7].map((y) => pickAt(5, y, 0.25).target)).toEqual(['near', 'far'])
    expect(pickAt(0, 1, 0).target).toBeUndefined()
    expect([0.3, 0.8].map((off) => pickAt(off - 4, 0, 0).target)).toEqual(['coin', undefined])
  })

  test('a subject is seen, out of frame or hidden, by the facets that stand before it', () => {
    const sighting = (x, z, facing) =>
      sceneOf({ it: ['man', x, z], wall: ['wall', 6, 2, facing] }).sees('it')
    expect([sighting(7, 0), sighting(9, 0), sighting(7, 4), sighting(40, 0)]).toEqual([
      'hidden',
      'seen',
      'seen',
      'out of frame',
    ])
    expect(sighting(7, 0, Math.PI / 2)).toBe('seen')
  })

  test('nothing hides the player while the rig stipples', () => {
    const sighting = (occlusion) =>
      sceneOf({ wall: ['wall', 0, 2] }, { camera: { occlusion } }).sees('player')
    expect([sighting('stipple'), sighting('none')]).toEqual(['seen', 'hidden'])
  })

  test('the nearest lights shine, as many as the budget allows', () => {
    const { sim, sketcher } = sceneOf({}, { lights: { budget: 2 } })
    const lights = [9, 2, 90, -5].map((x) => ({
      id: 'a',
      pos: { x, y: 1, z: 0 },
      radiusM: 3,
      tone: 'warm',
    }))
    sketcher.ticked({ ...sim.surface(), lights })
    expect(sketcher.sketch().lamps.map(({ x }) => x)).toEqual([2, -5])
  })

  test('a snapped camera moves by whole texels', () => {
    const lens = sceneOf({}).sketcher.lens()
    const texelOf = (byM) => lens.shifted(byM, byM).snapped(180).project([0, 0, 0])[1] * 90
    expect([0.02, 0.04, 0.11, 0.33].map((byM) => texelOf(0) - texelOf(byM))).toEqual(
      [0, 0, 1, 3].map((count) => expect.closeTo(count)),
    )
  })

  test('notes ring an entity and dot a path, but not across a leap', () => {
    const { sketcher } = sceneOf({ it: ['man', 3, 1] })
    const path = [-10, -9, -8, 5, 6].map((x) => ({ x, y: 0, z: 0 }))
    sketcher.annotate({ ghosts: [{ path }] })
    const dots = sketcher.sketch().sparks.map(({ x }) => x)
    expect(dots.filter((x) => x < -7.9)).toHaveLength(5)
    expect(dots.filter((x) => x > -7.9 && x < 4.9)).toEqual([])
    sketcher.annotate({ selected: 'it' })
    expect(sketcher.sketch().marks).toMatchObject([{ at: { x: 3, z: 1 } }])
    sketcher.annotate({ selected: 'gone' })
    expect(sketcher.sketch().marks).toEqual([])
  })
})

test('a game with no Style asks nothing of the browser, and one with no profile says so', () => {
  const sim = boot([])
  const stage = createStage({}, sim.game, views)
  stage.ticked(sim.surface())
  stage.present()
  expect([stage.costs(), stage.pick(1, 1)]).toEqual([undefined, undefined])
  const { game } = boot([{ kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' }])
  expect(() => createStage({}, game, [])).toThrow(
    'drawn with lit_ortho3d, which this build does not hold',
  )
})

test('a direction on the screen becomes the one on the ground that looks like it', () => {
  const stage = createStage(
    {},
    boot([{ kind: 'CameraRig', id: 'cam.a', rig: 'ortho3d', yawDeg: 70 }]).game,
    views,
  )
  const seenAs = (move) => {
    const [x, z] = stage.toWorld(move)
    const [from, to] = [stage.toScreen({ x: 0, y: 0, z: 0 }), stage.toScreen({ x, y: 0, z })]
    expect(Math.hypot(x, z)).toBeCloseTo(1)
    return to.map((part, axis) => Math.sign(Math.round(part - from[axis])) + 0)
  }
  const moves = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]
  expect(moves.map(seenAs)).toEqual(moves)
})

describe('on Tideline', async () => {
  const files = await readPack('samples/tideline')
  const game = gameOfFiles(files)
  const booted = (of = game) => {
    const sim = new Sim(of, 3)
    sim.boot()
    return sim
  }

  /** All of a sketch but the buffers of its meshes, which are slow to compare. */
  const gist = ({ patches, things, ...rest }) => ({
    ...rest,
    patches: patches.map(({ low, high }) => [low, high]),
    things: things.map((thing) => ({ ...thing, mesh: thing.mesh.heightM })),
  })

  test('a settled picture does not depend on the ticks or frames before it', () => {
    const sim = booted()
    const played = watching(sim)
    for (let tick = 0; tick < 40; tick++) {
      played.ticked(
        play(sim, 1, {
          move: tick < 37 ? [0, -1] : [1, 0],
          pressed: tick === 36 ? ['attack'] : [],
        }).surface(),
      )
      played.sketch(0.5)
    }
    const fresh = gist(watching(sim).sketch())
    expect(gist(played.sketch())).not.toEqual(fresh)
    played.settle()
    expect(gist(played.sketch())).toEqual(fresh)
  })

  test('when the player is gone the camera stays, until it is settled on the middle of the world', () => {
    const sim = booted()
    const sketcher = watching(sim)
    const { centre } = sketcher.lens()
    sketcher.ticked({ ...sim.surface(), camera: { targetRow: -1 } })
    expect(sketcher.lens().centre).toEqual(centre)
    sketcher.settle()
    expect(sketcher.lens().centre).toEqual([96, expect.any(Number), 96])
  })

  test('an edit rebuilds what it changed, and nothing else', () => {
    const sketcher = watching(booted())
    const before = sketcher.sketch()
    const rebuiltBy = (path, from, to) => {
      const text = Buffer.from(files[path]).toString().replace(from, to)
      const { things, patches } = watching(
        booted(gameOfFiles({ ...files, [path]: text })),
        sketcher,
      ).sketch()
      const models = things.filter(({ mesh }) => !before.things.some((old) => old.mesh === mesh))
      return [models.map(({ id }) => id), patches.some((patch) => !before.patches.includes(patch))]
    }
    expect(rebuiltBy('look/camera.json', '"followRate": 5', '"followRate": 9')).toEqual([[], false])
    expect(rebuiltBy('look/models/wanderer.json', '#e39a2b', '#2b9ae3')).toEqual([
      ['player'],
      false,
    ])
    expect(rebuiltBy('look/style.json', /(?<="sand", "color": ")#\w+/, '#000000')).toEqual([
      [],
      true,
    ])
  })

  test('ground is kept for an undo, and not for ever', () => {
    const sketcher = new Sketcher(views)
    const groundWith = (colour) => {
      const path = 'look/style.json'
      const text = Buffer.from(files[path]).toString()
      const edited = { ...files, [path]: text.replace(/(?<="sand", "color": ")#\w+/, colour) }
      return watching(booted(gameOfFiles(edited)), sketcher).sketch().patches[0]
    }
    const first = groundWith('#000001')
    groundWith('#000002')
    expect(groundWith('#000001') === first).toBe(true)
    groundWith('#000003')
    groundWith('#000004')
    expect(groundWith('#000001') === first).toBe(false)
  })

  test('a prop is picked by the name that tours give it, until it is taken', () => {
    const sim = booted()
    const sketcher = watching(sim)
    const wood = sim.subject('prop:driftwood')
    const { x, y, z } = sketcher.sketch().things.find(({ id }) => id === wood.id)
    const pick = () => sketcher.pick(...sketcher.lens().project([x, y + 0.1, z]))
    expect([pick().target, sketcher.sees(wood)]).toEqual([wood.id, 'seen'])

    sketcher.ticked(play(sim, 1, { clicked: true, ...pick() }).surface())
    expect(sketcher.sketch().marks).toHaveLength(1)
    sketcher.ticked(play(sim, 400).surface())
    expect(sketcher.sketch().things.map(({ id }) => id)).not.toContain(wood.id)
  })

  test('a sentry shows its cone, then its suspicion, then where it will bite', () => {
    const sim = booted()
    sim.stage({ action: 'spawn', arch: 'arch.sentry', at: 'player.pos + vec(-3, 0, 0)', facing: 0 })
    const sketcher = watching(sim)
    const signs = new Set()
    for (let tick = 0; tick < 240; tick++) {
      const { marks, sparks } = sketcher.sketch()
      const gauge = sparks.find(({ look }) => look === 'gauge')
      const mark = marks[0] && (marks[0].filled === undefined ? 'cone' : 'wedge')
      signs.add([mark, gauge && (gauge.share < 1 ? '?' : '!')].filter(Boolean).join(' '))
      sketcher.ticked(play(sim, 1).surface())
    }
    expect([...signs]).toEqual(['cone', 'cone ?', '!', 'wedge !'])
  })
})
