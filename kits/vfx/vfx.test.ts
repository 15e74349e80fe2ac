import { expect, test } from 'vitest'
import { Sketcher } from '#engine/present/sketcher'
import { boot, gameOf, play } from '#kits/rig'
import { views } from '#kits/views'

const manifest = { kits: ['kit.vfx'], player: { arch: 'arch.hero' } }
const parts = [{ id: 'body', shape: 'box', sizeM: [1, 1, 1], color: 'red' }]
const fields = [
  { name: 'self', type: 'entity' },
  { name: 'hard', type: 'bool' },
  { name: 'spot', type: 'vec3' },
]
const BASE = [
  {
    kind: 'Style',
    id: 'style.a',
    profile: 'lit_ortho3d',
    palette: [{ slot: 'red', color: '#ff0000' }],
  },
  { kind: 'Model', id: 'model.box', builder: 'mesh.parts', params: { parts } },
  { kind: 'Archetype', id: 'arch.hero', model: 'model.box' },
  { kind: 'Archetype', id: 'arch.crate', model: 'model.box' },
  { kind: 'RuleSet', id: 'rules.a', events: [{ id: 'struck', fields }] },
]
const dust = [{ id: 'dust', count: 5, color: '#ffffff', lifeSec: 0.5 }]
const effectOf = (more) => ({ kind: 'Effect', id: 'fx.a', on: 'struck', ...more })

function watching(document) {
  const sim = boot([...BASE, document], { manifest })
  sim.stage({ action: 'spawn', arch: 'arch.crate', id: 'crate', at: 'vec(3, 0, 0)' })
  const sketcher = new Sketcher(views)
  sketcher.setGame(sim.game)
  const after = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) sketcher.ticked(play(sim, 1).surface())
    return sketcher.sketch()
  }
  const stage = (action) => {
    after(1)
    sim.stage(action)
    sketcher.ticked(sim.surface())
    return sketcher.sketch()
  }
  const strike = (who, hard = true) =>
    stage({
      action: 'emit',
      event: 'struck',
      fields: { self: `entity('${who}')`, hard, spot: 'vec(-4, 0, 1)' },
    })
  return { sketcher, after, stage, strike }
}

const crateIn = ({ things }) => things.find(({ id }) => id === 'crate')

test('an event shakes, squashes, flashes and sprays, and then all is as it was', () => {
  const { after, strike } = watching(
    effectOf({ shake: {}, squash: {}, flash: { color: '#0000ff' }, particles: dust }),
  )
  const calm = after(1)
  const struck = strike('crate')
  expect(struck.lens.centre).not.toEqual(calm.lens.centre)
  expect(crateIn(struck).squash).toBeGreaterThan(0.15)
  expect(crateIn(struck).flash.color).toEqual([0, 0, 1])
  expect(struck.things.filter(({ flash }) => flash)).toHaveLength(1)
  expect(struck.sparks.map(({ x }) => Math.round(x))).toEqual([3, 3, 3, 3, 3])
  expect(after(5).sparks).not.toEqual(struck.sparks)
  const timeless = (sketch) => ({
    ...sketch,
    timeSec: 0,
    things: sketch.things.map((thing) => ({ ...thing, acting: { ...thing.acting, timeSec: 0 } })),
  })
  expect(timeless(after(30))).toEqual(timeless(calm))
})

test.each([
  [{ self: 'arch.crate' }, [5, 0, 5]],
  [{ self: 'player' }, [0, 5, 0]],
  [{ self: 'crate', hard: false }, [0, 0, 5]],
])('match %j narrows the events', (match, counts) => {
  const sparksOf = (...blow) =>
    watching(effectOf({ match, particles: dust })).strike(...blow).sparks.length
  expect([sparksOf('crate'), sparksOf('player'), sparksOf('crate', false)]).toEqual(counts)
})

test('it happens at a point, at the camera, or where an entity last stood', () => {
  const xOf = ({ sparks }) => Math.round(sparks[0].x) + 0
  expect(xOf(watching(effectOf({ at: 'spot', particles: dust })).strike('crate'))).toBe(-4)
  expect(xOf(watching(effectOf({ at: 'camera', particles: dust })).strike('crate'))).toBe(0)
  const { stage } = watching(effectOf({ on: 'entity.despawned', particles: dust }))
  expect(xOf(stage({ action: 'despawn', target: "entity('crate')" }))).toBe(3)
})

test("settling keeps this tick's effects and forgets earlier ones", () => {
  const { sketcher, after, strike } = watching(effectOf({ particles: dust }))
  const struck = strike('crate')
  sketcher.settle()
  expect(sketcher.sketch().sparks).toEqual(struck.sparks)
  expect(after(1).sparks).toHaveLength(5)
  sketcher.settle()
  expect(sketcher.sketch().sparks).toEqual([])
})

test('an Emitter is already going when it is first seen, unless it waits for a light', () => {
  const emitter = { kind: 'Emitter', id: 'emit.a', from: 'arch.crate', particles: dust }
  const heights = watching(emitter)
    .after(1)
    .sparks.map(({ y }) => y)
  expect(new Set(heights).size).toBeGreaterThan(2)
  expect(watching({ ...emitter, whileLit: true }).after(1).sparks).toEqual([])
})

test.each([
  [
    { at: 'hard' },
    'struck has no entity or point called "hard". Set "at" to "self" or "spot" or "camera".',
  ],
  [{ at: 'spot', flash: {} }, 'only an entity can be squashed or flashed'],
  [{ match: { hart: true } }, 'struck has no field "hart". Did you mean "hard"?'],
  [{ match: { hard: 'yes' } }, 'has the type bool, so it is never "yes"'],
  [{ match: { self: 'arch.crat' } }, 'Did you mean "arch.crate"?'],
])('%j is refused', (more, words) => {
  expect(() => gameOf([...BASE, effectOf(more)], { manifest })).toThrow(words)
})
